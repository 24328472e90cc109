-- How do I answer other contests' problems of this family? Each is this rule with other options.
.headers off
.nullvalue IMPOSSIBLE

-- Slikar (COCI 2006, BOJ 3055): the den never floods, and reaching it is enough.
SELECT 'Slikar', fire_escape('D..*/.X../..S.',
  '{"person":"S", "fire":"*", "wall":"X", "exit":"D", "tiles":{"D":{"burn":"never"}}}') - 1;

-- LeetCode 2258: the longest wait, where a tie at the safehouse goes to the person.
SELECT 'LeetCode 2258', fire_slack('J#.../.#.#./.#F#./.###./....E', '{"exit":"E", "tiles":{"E":{"burn":2}}}');

-- Mecho (IOI 2009): the bear takes 3 steps a minute, and the bees never enter his home.
SELECT 'Mecho', fire_slack('TTTTTTT/TMGGGGD/TGTTTTT/TGGGGHT',
  '{"wall":"T", "floor":"G", "person":"M", "fire":"H", "exit":"D", "fire_period":3,
    "tiles":{"D":{"burn":"never"}}}') / 3;

-- Moving AI's octile lengths: eight directions, and no cutting of corners.
SELECT 'octile', fire_escape('J.../.@../...E',
  '{"wall":"@OTW", "floor":".GS", "exit":"E",
    "moves":8, "corner_walls":0, "diagonal_cost":1.414, "person_period":1000}') / 1000.0 - 1;
