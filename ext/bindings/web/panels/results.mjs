// A query's results as tables, with pictures where the values are pictures.
import { make } from "../dom.mjs";
import { isMap } from "../model/drawing.mjs";
import { count, shorten } from "../words.mjs";

/** @import { Field, Table } from "../engine/query.mjs" */

const LONGEST_TEXT = 4000;

/**
 * In an <img>, an SVG can run no script and fetch nothing.
 * @param {string} svg
 */
function pictureOf(svg) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const image = make("img", { src, alt: "The picture that the query made" });
  image.onerror = () => image.replaceWith(make("pre", {}, shorten(svg, LONGEST_TEXT)));
  return image;
}

/**
 * @param {Field} field
 * @param {(map: string) => void} edit
 */
function cellOf({ type, text }, edit) {
  if (/^(<\?xml[^>]*>\s*)?<svg[\s>]/.test(text)) return make("td", {}, pictureOf(text));
  const [shown, map] = [shorten(text, LONGEST_TEXT), text.trim()];
  if (!text.includes("\n")) return make("td", { className: type }, shown);
  const cell = make("td", {}, make("pre", {}, shown.replace(/^\n/, "")));
  if (isMap(map)) cell.append(make("button", { onclick: () => edit(map) }, "Put on the board"));
  return cell;
}

/**
 * @param {Table} table
 * @param {(map: string) => void} edit
 */
export function tableOf({ names, rows, isCut }, edit) {
  const head = names.map((name, column) => {
    const className = rows[0]?.[column].type ?? "";
    return make("th", { scope: "col", className }, shorten(name, LONGEST_TEXT));
  });
  const body = rows.map((row) => make("tr", {}, ...row.map((field) => cellOf(field, edit))));
  const size = count(rows.length, "row");
  return make(
    "table",
    {},
    make("caption", {}, isCut ? `The first ${size}; there are more` : size),
    make("thead", {}, make("tr", {}, ...head)),
    make("tbody", {}, ...body),
  );
}
