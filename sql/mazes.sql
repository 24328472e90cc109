-- Sample maps: # wall, . floor, J the person, F fire.
CREATE TABLE mazes(name TEXT PRIMARY KEY, lesson TEXT, map TEXT);

INSERT INTO mazes VALUES
('doorstep', 'Stepping off the edge takes a minute.', '
#J#
#.#
#F#'),

('head start', 'Fire on your heels never catches up.', '
#######
#FJ....
#######'),

('photo finish', 'A tie goes to the fire.', '
#####
#J.F#
##.##'),

('cellar', 'No fire, and no door either.', '
#####
#J..#
#...#
#####'),

('firewall', 'This fire never gets out of its room.', '
#######
#F#.J.#
#.#....
#######'),

('long way round', 'The near door is lost, the far one is not.', '
###.#####
#F..#...#
###.#.#.#
###J..#.#
#######.#'),

('pincer', 'Two fires close both ends.', '
#########
.F..J..F.
#########'),

('thin wall', 'One wall stands between the person and the street.', '
#########
#########
##.J...F.
##.######
#########
##..#####'),

('courtyard', 'Of equally short routes, up comes before right.', '
.....
.....
..J..
.....
....F'),

('spiral', 'Near the edge, and far from the exit.', '
#########
#.......#
#.#####.#
#.#FJ.#.#
#.###.#.#
#.....#.#
#######.#'),

('breather', 'There is time to finish your tea.', '
##########
#F.......#
########.#
#..J.....#
#.########'),

('office', 'The lobby burns first, so the way out is by the back.', '
###########################
#.....#.....#.......#.....#
#.....#.....#.......#......
#.....#.............#.....#
###.#####.###.......###.###
#...........#...##........#
#.......J...#...##........#
###.###.....####.##########
#.....#.............#.....#
#.....#.....#.......#.....#
#....F......#.......#.....#
#.....#.....#.......#.....#
#########.#################');
