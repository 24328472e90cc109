/* The table of marks, and the fire's colours. */
#include "core/show/svg/marks.h"

#define LINK_COLOUR "#8a1fb4"
#define FLAME                                                                                      \
  "d='M0-7.5C1-4 5-2 5 2a5 5 0 0 1-10 0c0-2 1-3.5 2-4.5 0 1.5.6 2.4 1.4 2.7C-2.2-2.5-1.8-5.5 "     \
  "0-7.5z'"
#define HEAD_AND_SHOULDERS "<circle cy='-2.8' r='2.5'/><path d='M-4.5 5a4.5 4.5 0 0 1 9 0z'/>"
#define DIAMOND "stroke-width='1.6' d='M0-11L11 0 0 11-11 0z'"
#define HEXAGON "d='M0-10l8.7 5V5L0 10l-8.7-5V-5z'"
#define ARROW "d='M-5 0H7M2.5-4.5L7 0l-4.5 4.5'"
#define LINE "<path d='M-9 0H10' stroke='" FIRE_ROUTE_COLOUR "' stroke-width='3.5'"
#define SQUARE "<rect x='-9' y='-9' width='18' height='18' rx='3' "
#define LIGHT_SQUARE SQUARE "fill='#fff' stroke='" FIRE_INK "'/>"
#define DARK_SQUARE SQUARE "stroke='#fff'/>"
#define COMING_DOWN "d='M-5-7H5L0-2z'"
#define GOING_UP "d='M-5-2.5H5L0-7.5z'"
#define GOLD "fill='#ffd23f' stroke='" FIRE_INK "'"
#define LOCK_BODY "<rect x='-8' y='-3' width='16' height='12.5' rx='2' "
#define RING "<g fill='none'><circle r='8.4' stroke='#fff' stroke-width='3'/><circle r='8.4' "
#define SHACKLE "<path fill='none' stroke='" FIRE_INK "' stroke-width='2.2' "

const fire_look fire_looks[FIRE_MARKS] = {
    [FIRE_MARK_EXIT] = {"exit", .paint = FIRE_EXIT_COLOUR,
                        .shape = "<g fill='none'><path stroke='#fff' stroke-width='4.4' "
                                 "d='M-8-8h16v16h-16z'/><path stroke='" FIRE_EXIT_COLOUR
                                 "' stroke-width='2.8' d='M-8-8h16v16h-16z'/></g>"},
    [FIRE_MARK_FIRE] = {"fire", .paint = FIRE_SOURCE_COLOUR,
                        .shape = "<circle r='10' fill='" FIRE_SOURCE_COLOUR
                                 "'/><path fill='#fff' " FLAME "/>"},
    [FIRE_MARK_LATE_FIRE] = {"late fire", "after ", FIRE_IGNITE,
                             .shape = "<circle r='8' fill='#fff' stroke='" FIRE_SOURCE_COLOUR
                                      "' stroke-width='1.4'/><path transform='scale(.75)' "
                                      "fill='" FIRE_SOURCE_COLOUR "' " FLAME "/>"},
    [FIRE_MARK_STAIRS] = {"stairs", .paint = "rgba(0,110,40,.6)", .label = "x='-4' y='0'",
                          .shape = LIGHT_SQUARE "<path d='M-6.5 6.5V3H-3V0h3v-3h3v-3.5h3.5v13z'/>"},
    [FIRE_MARK_LINK_END] = {"end of a link", .paint = "rgba(214,90,220,.5)", .label = "y='3.6'",
                            .shape = "<path fill='#fff' stroke='" LINK_COLOUR
                                     "' stroke-width='1.6' " HEXAGON "/>"},
    [FIRE_MARK_LINK] = {"link", .paint = "rgba(138,31,180,.6)", .label = "y='3.6' fill='#fff'",
                        .shape = "<path fill='" LINK_COLOUR "' stroke='#fff' " HEXAGON "/>"},
    [FIRE_MARK_ONE_WAY] = {"one way", .paint = "rgba(70,90,0,.35)",
                           .shape = "<g fill='none' stroke-linecap='round' stroke-linejoin='round'>"
                                    "<path stroke='#fff' stroke-width='4.4' " ARROW "/><path "
                                    "stroke='" FIRE_INK "' stroke-width='2' " ARROW "/></g>"},
    [FIRE_MARK_DEAD_END] = {"no step out", .paint = "rgba(40,20,0,.6)",
                            .shape = "<circle r='6' stroke='#fff'/>"
                                     "<path stroke='#fff' stroke-width='2' d='M-4 0h8'/>"},
    [FIRE_MARK_KEY] = {"key", .becomes = FIRE_MARK_TAKEN, .paint = "rgba(255,190,0,.7)",
                       .label = "x='-4' y='3.4'",
                       .shape = "<path " GOLD
                                " d='M2.2-2H11v7.5H8.6V2H7v2.5H4.6V2H2.2a6.5 6.5 0 1 1 0-4z'/>"},
    [FIRE_MARK_LOCK] = {"lock", .becomes = FIRE_MARK_UNLOCKED, .paint = "rgba(120,80,0,.7)",
                        .label = "y='6.8'",
                        .shape =
                            SHACKLE "d='M-4.5-3v-2a4.5 4.5 0 0 1 9 0v2'/>" LOCK_BODY GOLD "/>"},
    [FIRE_MARK_UNLOCKED] = {.label = "y='6.8'",
                            .shape = SHACKLE "d='M4.5-3v-2a3.5 4 0 0 1 7 0'/>" LOCK_BODY
                                             "fill='#fff' stroke='" FIRE_INK "'/>"},
    [FIRE_MARK_TO_COLLECT] =
        {"to collect", .paint = "rgba(255,230,0,.8)", .becomes = FIRE_MARK_TAKEN,
         .shape = "<path " GOLD
                  " d='M0-10l3 6.4 7 .9-5.2 4.8 1.4 7L0 5.6l-6.2 3.5 1.4-7L-10-2.7l7-.9z'/>"},
    [FIRE_MARK_TAKEN] = {.shape = ""},
    [FIRE_MARK_DOOR] = {"door", "one person every ", FIRE_HEADWAY,
                        .shape = "<path stroke='#fff' stroke-width='1.2' d='M-5-7.5H5v15H-5z'/>"
                                 "<circle cx='2' cy='.5' r='1.3' fill='#fff'/>",
                        .paint = "rgba(0,90,130,.3)"},
    [FIRE_MARK_CLOSES] = {"closes", "after ", FIRE_CLOSE, .becomes = FIRE_MARK_CLOSED,
                          .paint = "rgba(31,39,51,.55)", .label = "y='6.8'",
                          .shape = LIGHT_SQUARE "<path " COMING_DOWN "/>"},
    [FIRE_MARK_CLOSED] = {.shape = DARK_SQUARE "<path fill='#fff' " COMING_DOWN "/>",
                          .label = "y='6.8' fill='#fff'"},
    [FIRE_MARK_OPENS] = {"opens", "after ", FIRE_OPEN, .becomes = FIRE_MARK_OPENED,
                         .paint = "rgba(20,50,110,.55)", .label = "y='6.8' fill='#fff'",
                         .shape = DARK_SQUARE "<path fill='#fff' " GOING_UP "/>"},
    [FIRE_MARK_OPENED] = {.shape = LIGHT_SQUARE "<path " GOING_UP "/>", .label = "y='6.8'"},
    [FIRE_MARK_TOLL] =
        {"toll", "", FIRE_TOLL, .paint = "rgba(110,90,140,.6)", .label = "y='3.6' fill='#fff'",
         .shape = "<path fill='#5d4a7a' stroke='#fff' d='M-3.5-8.5h7l5 5v7l-5 5h-7l-5-5v-7z'/>",
         .texture = "<path fill='#5d4a7a' opacity='.7' d='M0 0h12v12H0z'/><path stroke='#fff' "
                    "stroke-width='.6' opacity='.6' d='M0 3h12M0 9h12M3 3v6M9 0v3m0 6v3'/>"},
    [FIRE_MARK_SLOW] = {"slow ground", "", FIRE_WALK, .paint = "rgba(58,42,26,.2)",
                        .texture = "<path fill='#4a3520' opacity='.28' d='M0 0h12v12H0z'/><path "
                                   "stroke='#3a2a1a' stroke-width='1.3' stroke-linecap='round' "
                                   "d='M1.5 4.5h0m6 0h0m-3 3h0m6 0h0m-9 3h0m6 "
                                   "0h0m-3-9h0m6 0h0'/>"},
    [FIRE_MARK_OWN_TILE] = {"other tile", .paint = "rgba(255,255,255,.45)", .label = "y='3.6'",
                            .shape = "<rect x='-7' y='-7' width='14' height='14' rx='3' "
                                     "fill='#fff' fill-opacity='.6' stroke='" FIRE_FAINT_INK
                                     "' stroke-width='.6'/>"},
    [FIRE_MARK_WOOD] = {"wall that burns", .paint = "rgba(74,44,22,.7)",
                        .texture = "<path fill='#5a3418' opacity='.4' d='M0 0h12v12H0z'/><path "
                                   "stroke='#3d2614' stroke-width='1.7' d='M-1 1l2-2M-1 5l6-6M-1 "
                                   "9L9-1M-1 13L13-1M3 13L13 3M7 13l6-6M11 13l2-2'/>"},
    [FIRE_MARK_WALL] = {"wall", .paint = FIRE_WALL_COLOUR},
    [FIRE_MARK_FIREPROOF] = {"cannot burn", .paint = "#93c6ee"},
    [FIRE_MARK_UNBURNT] = {"unburnt", .paint = FIRE_UNBURNT_COLOUR},

    [FIRE_MARK_PERSON] = {"gets out", .shape = "<circle r='9' fill='" FIRE_ROUTE_COLOUR
                                               "' stroke='#fff' stroke-width='1.6'/>"
                                               "<g fill='#fff'>" HEAD_AND_SHOULDERS "</g>"},
    [FIRE_MARK_DELAYED] = {"gets out", "sets off after ",
                           .shape = "<circle r='9' fill='#fff' stroke='" FIRE_ROUTE_COLOUR
                                    "' stroke-width='1.6'/><g fill='" FIRE_ROUTE_COLOUR
                                    "'>" HEAD_AND_SHOULDERS "</g>"},
    [FIRE_MARK_PERSON_DOT] = {"gets out", .shape = "<circle r='5' fill='" FIRE_ROUTE_COLOUR
                                                   "' stroke='#fff' stroke-width='2'/>"},
    [FIRE_MARK_TRAPPED] = {"trapped", .becomes = FIRE_MARK_CAUGHT,
                           .shape = "<path fill='#fff' stroke='" FIRE_INK "' " DIAMOND "/><g "
                                    "transform='translate(0 -.8) scale(.85)'>" HEAD_AND_SHOULDERS
                                    "</g>"},
    [FIRE_MARK_TRAPPED_DOT] = {"trapped", .shape = "<circle r='6'/><circle r='2.5' fill='#fff'/>"},
    [FIRE_MARK_CAUGHT] = {"caught", .shape = "<path stroke='#fff' " DIAMOND "/><path stroke='#fff' "
                                             "stroke-width='2' d='M-3.5-3.5l7 7m0-7l-7 7'/>"},
    [FIRE_MARK_START] = {"start", .shape = "<circle r='7' fill='#fff'/><circle r='4.6' fill='#fff' "
                                           "stroke='" FIRE_ROUTE_COLOUR "' stroke-width='2.4'/>"},
    [FIRE_MARK_ROUTE] = {"route", .shape = LINE "/>"},
    [FIRE_MARK_JUMP] = {"by stairs or link",
                        .shape = LINE " stroke-dasharray='0 6' stroke-linecap='round'/>"},
    [FIRE_MARK_WAIT] = {"waits", "",
                        .shape = "<circle r='9' fill='#fff' stroke='" FIRE_ROUTE_COLOUR
                                 "'/><path fill='" FIRE_ROUTE_COLOUR
                                 "' d='M-4.5-5.5h9L.8 0l3.7 5.5h-9L-.8 0z'/>"},
    [FIRE_MARK_NEAR_MISS] = {"route that nearly works", .shape = LINE " stroke-dasharray='7 5'/>"},
    [FIRE_MARK_LAST_MINUTE] = {"route of a late start", .shape = LINE " stroke-dasharray='7 5'/>"},
    [FIRE_MARK_CUT] = {"cut here", "after ",
                       .shape =
                           RING "stroke='" FIRE_SOURCE_COLOUR "' stroke-width='1.7'/>"
                                "<g stroke='#fff' transform='translate(6.4 -6.4)'>"
                                "<circle r='4.6' fill='" FIRE_SOURCE_COLOUR "' stroke-width='.8'/>"
                                "<path stroke-width='1.3' d='M-2-2l4 4m0-4l-4 4'/></g></g>"},
    [FIRE_MARK_TIGHT] = {"tightest cell", "after ",
                         .shape = RING "stroke='" FIRE_INK "' stroke-width='1.7'/></g>"},
    [FIRE_MARK_CULPRIT] = {"fire that cuts it",
                           .shape = "<g fill='" FIRE_SOURCE_COLOUR "' stroke='#fff'>"
                                    "<circle r='9.6'/><circle r='7.6' stroke-width='1.2'/></g>"
                                    "<path transform='scale(.72)' fill='#fff' " FLAME "/>"},
    [FIRE_MARK_QUEUE] = {"queue", .label = "y='3.6' fill='#fff'",
                         .shape = "<circle r='9.5' fill='#0c2a78' stroke='#fff'/>"},
    [FIRE_MARK_OPEN_EDGE] = {"exit", .shape = "<path d='M-9 0H10' stroke='" FIRE_EXIT_COLOUR
                                              "' stroke-width='7'/>"}};

const char *fire_band_colour(int32_t band, int32_t bands) {
  /* Equal steps in OKLCH, from (0.60, 0.185, 28) to (0.95, 0.077, 101.5). */
  static const char *const colours[FIRE_MOST_BANDS] = {"#d8463b", "#e26238", "#e97d3c", "#ed974a",
                                                       "#f0af5f", "#f2c67a", "#f5dc97", "#f9f1b5"};
  return colours[band ? band * (FIRE_MOST_BANDS - 1) / (bands - 1) : 0];
}
