// Prints the answers for the mazes.sql on standard input.
const fs = require("node:fs");
const Database = require("better-sqlite3");
const { load } = require("sqlite-fire-escape");

const db = new Database(":memory:");
load(db);
db.exec(fs.readFileSync(0, "utf8"));
for (const minutes of db.prepare("SELECT fire_escape(map) FROM mazes").pluck().iterate()) {
  console.log(minutes ?? "IMPOSSIBLE");
}
