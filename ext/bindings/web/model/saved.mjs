// A drawing, and perhaps a query, as text for the browser's storage and for a link.
import { LONGEST_SIDE, drawingOf } from "./drawing.mjs";
import { CLASSIC, RULE_KEYS } from "./rule.mjs";
import { ALL_TILES } from "./tiles.mjs";

/** @import { Drawing } from "./drawing.mjs" */

/** @typedef {{ drawing: Drawing, sql: string }} Saved */

/** A short link can inflate to gigabytes. This holds the largest map and a long query. */
const MOST_CHARACTERS = 3 * LONGEST_SIDE ** 2;

const ROW = new RegExp(`^[${ALL_TILES}]+$`);

/** @param {string} text */
const isMap = (text) =>
  text.split("\n").every((row, _, [first]) => row.length === first.length && ROW.test(row));

/** @param {Saved} saved */
export const toJson = ({ drawing: { map, rule, floors }, sql }) =>
  JSON.stringify({ map, rule, floors, sql });

/**
 * Checks the shape. Whether the rule's numbers are in range is for SQL to say.
 * @param {string} json
 * @returns {Saved}
 */
export function fromJson(json) {
  const { map, rule: given, floors = 1, sql = "" } = JSON.parse(json);
  const entries = RULE_KEYS.map((key) => [key, given?.[key] ?? CLASSIC[key]]);
  const rule = { ...CLASSIC, ...Object.fromEntries(entries) };
  const isRule = RULE_KEYS.every((key) => typeof rule[key] === typeof CLASSIC[key]);
  const isText = typeof map === "string" && typeof sql === "string";
  const drawing = isText && isMap(map) && drawingOf(map, rule, floors);
  const isEven = drawing && Number.isInteger(floors) && floors > 0 && drawing.rows % floors === 0;
  if (!isEven || !isRule) throw new Error("not a drawing");
  return { drawing, sql };
}

/**
 * The JSON, deflated and in URL-safe base64.
 * @param {Saved} saved
 */
export async function toLink(saved) {
  const stream = new Blob([toJson(saved)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} link */
export async function fromLink(link) {
  const binary = atob(link.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let json = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    json += part.value;
    if (json.length > MOST_CHARACTERS) throw new Error("too long");
  }
  return fromJson(json);
}
