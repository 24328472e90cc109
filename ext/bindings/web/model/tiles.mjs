// The board's tiles, by their symbols. rule.mjs gives them their options.

/** Each symbol is a pair of its own. */
export const PORTALS = "abc";
/** Clockwise from up. */
export const ARROWS = "^>v<";
/** A key's lock is its capital. */
export const KEYS = "kq";
/** What someone takes along from a cell. */
export const TAKEN = `${KEYS}R`;
/** What looks different once someone has come to it, or else at its minute, as a gate does. */
export const CHANGING = `${TAKEN}${KEYS.toUpperCase()}%G`;

/** @type {Record<string, string>} */
export const TILE_NAMES = {
  "#": "Wall",
  ".": "Floor",
  F: "Fire",
  J: "Person",
  E: "Exit",
  m: "Mud",
  "~": "Water",
  w: "Wood",
  H: "Stairs",
  ...Object.fromEntries([...PORTALS].map((tile) => [tile, "Portal"])),
  ...Object.fromEntries([...ARROWS].map((tile) => [tile, "One-way"])),
  D: "Door",
  C: "Shutter",
  G: "Gate",
  "%": "Cracked",
  R: "Rescue",
  k: "Key A",
  K: "Lock A",
  q: "Key B",
  Q: "Lock B",
};

export const ALL_TILES = Object.keys(TILE_NAMES).join("");
