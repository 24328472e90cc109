// The marks on a cell. Each is drawn 20 units across.

/** @import { Palette } from "./palette.mjs" */

const WHITE = "#fff";

const disc = (/** @type {number} */ r) =>
  `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const FLAME =
  "M0-7.5C1-4 5-2 5 2a5 5 0 0 1-10 0c0-2 1-3.5 2-4.5 0 1.5.6 2.4 1.4 2.7C-2.2-2.5-1.8-5.5 0-7.5z";
const FIGURE = "M-2.5-2.8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M-4.5 5a4.5 4.5 0 0 1 9 0z";
const CROSS = "M-3.4-3.4l6.8 6.8M3.4-3.4l-6.8 6.8";
const FRAME = "M-7.5-7.5h15v15h-15z";
const SIGHTS = `${disc(8.4)}M0-8.4V-5M0 8.4V5M-8.4 0H-5M8.4 0H5`;
const SLATS = "M-8-7h16M-8-2.3h16M-8 2.3h16M-8 7h16";
const LEAF = "M-7-9h14v18h-14z";
const CRACK = "M1-9l-4 5 5 3-4 4 2 6M2-1l6-1M-3-4l-5-1";
const RUBBLE = "M-7-7h.1M-3-8h.1M7-7h.1M-7 7h.1M4 8h.1M8 6h.1";
const POSTS = "M-8-8v16M8-8v16";
const BARS = `${POSTS}M-2.7-8v16M2.7-8v16M-8 0h16`;
const HOURGLASS = "M-4.5-5.5h9l-9 11h9z";
const LOCK = "M-6 0h12v7h-12z";

/**
 * @param {string} path
 * @param {Exclude<keyof Palette, "heat" | "calm"> | typeof WHITE} colour
 * @param {number} [stroke]  The line's width. Without one, the path is filled.
 */
const layer = (path, colour, stroke) => ({ path: new Path2D(path), colour, stroke });

/** @param {string} sign  Tells one pair from another. */
const portal = (sign) => [
  layer(disc(10), WHITE),
  layer(disc(8.8), "portal"),
  layer(sign, WHITE, 1.8),
];

/** @param {string} path */
const arrow = (path) => cased(path, "portal", 2.4);

/** @type {(path: string, colour: Parameters<typeof layer>[1], width: number) => Layer[]} */
const cased = (path, colour, width) => [layer(path, WHITE, width + 2), layer(path, colour, width)];

/**
 * A key and its lock, before and after someone has come.
 * @param {string} key
 * @param {"brass" | "copper"} colour
 * @param {string} bow  This and the hole are alike, and tell a pair without its colour.
 * @param {string} hole
 */
function keyAndLock(key, colour, bow, hole) {
  const shape = `${bow}M-1 0H8.5v3.5M5 0v3`;
  /** @param {string} shackle */
  const lock = (shackle) => [
    ...cased(shackle, colour, 2),
    ...cased(LOCK, colour, 3),
    layer(LOCK, colour),
    layer(hole, WHITE),
  ];
  return {
    [key]: cased(shape, colour, 2.2),
    [`${key} after`]: [layer(shape, "texture", 1.2)],
    [key.toUpperCase()]: lock("M-4-1v-3.5a4 4 0 0 1 8 0V-1"),
    [`${key.toUpperCase()} after`]: lock("M-2-1v-4.5a3.6 3.6 0 0 0-7.2 0v1"),
  };
}

/** @typedef {ReturnType<typeof layer>} Layer */

/** @type {Record<string, Layer[] | undefined>} By tile, or by name. */
const SPRITES = {
  F: [layer(disc(10), "source"), layer(FLAME, WHITE)],
  E: [layer(FRAME, WHITE, 5), layer(FRAME, "exit", 3)],
  J: [layer(disc(9.6), WHITE), layer(disc(8.2), "route"), layer(FIGURE, WHITE)],
  m: [layer("M-5-4h.1M4-5h.1M0 0h.1M-4 5h.1M5 4h.1", "texture", 2)],
  "~": [layer("M-6-3q3-3 6 0t6 0M-6 4q3-3 6 0t6 0", "texture", 1.1)],
  w: [layer("M-9.5-.5l9-9M-9.5 9.5l19-19M.5 9.5l9-9", "texture", 1.6)],
  H: [
    layer(FRAME, WHITE, 5),
    layer(FRAME, "portal"),
    layer(FRAME, "portal", 3),
    layer("M-6 5.5h4v-3.7h4v-3.6h4v-3.7", WHITE, 2),
  ],
  a: portal(disc(4.4)),
  b: portal("M0-5.2L4.8 3.4h-9.6z"),
  c: portal("M-3.8-3.8h7.6v7.6h-7.6z"),
  "^": arrow("M-6 3L0-4l6 7"),
  ">": arrow("M-3-6L4 0l-7 6"),
  v: arrow("M-6-3L0 4l6-7"),
  "<": arrow("M3-6L-4 0l7 6"),
  D: [layer(LEAF, WHITE, 2), layer(LEAF, "door"), layer("M-4-6h8v12h-8zM1.4 .5h.1", WHITE, 1.4)],
  C: cased(SLATS, "door", 2.2),
  G: cased(BARS, "door", 1.8),
  "G after": cased(POSTS, "door", 1.8),
  "%": [layer(CRACK, WHITE, 1.5)],
  "% after": cased(RUBBLE, "cracked", 2.4),
  R: [layer(disc(8.6), WHITE), layer(disc(7.4), "exit"), layer(FIGURE, WHITE)],
  "R after": [layer(disc(6.5), "texture", 1.2)],
  ...keyAndLock(
    "k",
    "brass",
    "M-8.4 0a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0",
    "M0 1a2.5 2.5 0 1 0 .1 0",
  ),
  ...keyAndLock("q", "copper", "M-1 0l-7.4-4.4v8.8z", "M0 .6l3.2 5.4h-6.4z"),
  waiting: [layer(disc(10), WHITE), layer(disc(8.8), "note"), layer(HOURGLASS, WHITE)],
  tight: [layer(SIGHTS, WHITE, 3.4), layer(SIGHTS, "note", 1.7)],
  cut: [layer(disc(10), WHITE), layer(disc(7.8) + CROSS, "source", 2.2)],
  ring: [layer(disc(8.2), WHITE, 3.2), layer(disc(8.2), "source", 1.8)],
  start: [layer(disc(6), WHITE), layer(disc(3.8), "route", 2.2)],
  trapped: [layer(disc(9.6), WHITE), layer(disc(8.2), "source"), layer(FIGURE, WHITE)],
  caught: [layer(disc(9.6), WHITE), layer(disc(8.2), "wall"), layer(CROSS, WHITE, 2)],
};

/**
 * Centred on (x, y). A tile that has no mark gets none.
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function drawSprite(pen, palette, name, x, y, size) {
  const layers = SPRITES[name];
  if (!layers) return;
  pen.save();
  pen.transform(size / 20, 0, 0, size / 20, x, y);
  pen.lineCap = pen.lineJoin = "round";
  for (const { path, colour, stroke } of layers) {
    pen.fillStyle = pen.strokeStyle = colour === WHITE ? WHITE : palette[colour];
    pen.lineWidth = stroke ?? 1;
    if (stroke) pen.stroke(path);
    else pen.fill(path);
  }
  pen.restore();
}
