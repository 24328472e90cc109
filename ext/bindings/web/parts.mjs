// What build.mjs put in the page beside the script.

/** @typedef {{ heading: string, rows: [name: string, meaning: string][] }} Table */

/** @type {{ wasm: string, worker: string, schema: string, reference: Table[] }} */
export const parts = JSON.parse(document.getElementById("parts")?.textContent ?? "");
