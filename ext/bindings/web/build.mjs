// Joins everything into one HTML file: node build.mjs MODULE.wasm PAGE.html
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

const MOST_BYTES = 2_000_000;

// Unlike import, require looks in NODE_PATH, where make keeps the tools.
const esbuild = createRequire(import.meta.url)("esbuild");

/** @param {string} name */
const source = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * @param {string} name
 * @returns {string}
 */
function bundle(name) {
  const options = { entryPoints: [source(name)], bundle: true, write: false, target: "es2022" };
  return esbuild.buildSync(options).outputFiles[0].text;
}

/** @param {string} row  Of a Markdown table. Gives its cells as plain text. */
const cellsOf = (row) =>
  row
    .replace(/\[([^[\]]*)\]\(.*?\)/g, "$1")
    .replaceAll("`", "")
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

/**
 * The tables of functions, columns and options on a page of the manual, each under its heading.
 * @param {string} name
 */
function referenceIn(name) {
  const sections = readFileSync(source(`../../../sql/${name}`), "utf8").split(/^#+ /m);
  return sections.flatMap((section) => {
    const tables = section.match(/^\| (Call|Column|Key|Number|Setting)\b.*\n(\|.*\n)+/gm) ?? [];
    const rows = tables.flatMap((table) => {
      const [head, , ...body] = table.trim().split("\n").map(cellsOf);
      const [meaning, usual] = [Math.max(1, head.indexOf("Meaning")), head.indexOf("Default")];
      return body.map((row) => [
        row[0],
        row[meaning] + (usual < 0 ? "" : ` Default: ${row[usual]}.`),
      ]);
    });
    return rows.length ? { heading: section.split("\n")[0], rows } : [];
  });
}

const [wasm, page] = process.argv.slice(2);
const script = bundle("main.mjs");
const parts = {
  wasm: deflateSync(readFileSync(wasm)).toString("base64"),
  worker: bundle("engine/worker.mjs"),
  schema: readFileSync(source("../../../sql/mazes.sql"), "utf8"),
  reference: ["README.md", "rule.md"].flatMap(referenceIn),
};

// The page's own script is the only one that can run, and nothing can reach the network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "img-src data:",
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** @type {Record<string, string>} What each comment of that name in page.html becomes. */
const insertions = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  style: `<style>${bundle("style/page.css")}</style>`,
  parts: `<script type="application/json" id="parts">${JSON.stringify(parts).replaceAll("<", "\\u003c")}</script>`,
  script: `<script>${script}</script>`,
};
const template = readFileSync(source("page.html"), "utf8");
const html = template.replace(/<!-- (\w+) -->/g, (_, name) => insertions[name]);

const size = Buffer.byteLength(html);
if (size > MOST_BYTES) throw new Error(`the page is ${size} bytes, over its ${MOST_BYTES}`);
writeFileSync(page, html);
