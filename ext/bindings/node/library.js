// Which of the libraries in lib/ runs here. Each is named fire_escape.PLATFORM.SUFFIX.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

/** Node's diagnostic report would tell too, but it waits for every worker thread. */
function hasGlibc() {
  return /\/libc(\.so\.6|-2\.\d+\.so)/.test(fs.readFileSync("/proc/self/maps", "latin1"));
}

/** Such as linux-x64, linux-arm64-musl, darwin-arm64 or win32-x64. */
function platform() {
  const musl = process.platform === "linux" && !hasGlibc();
  return `${process.platform}-${process.arch}${musl ? "-musl" : ""}`;
}

/** The package has at least one library, unless a bundler has moved this code away from them. */
function listLibraries() {
  const folder = typeof __dirname === "string" ? path.join(__dirname, "lib") : "";
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  const files = names.filter((name) => name.startsWith("fire_escape.")).sort();
  if (files.length) return { folder, files };
  throw new Error(
    "sqlite-fire-escape cannot find its libraries. If this app is bundled, mark the package as " +
      "external (for esbuild, --external:sqlite-fire-escape) and ship it in node_modules.",
  );
}

/**
 * Only Electron's own functions can read inside its archive, so SQLite needs the unpacked file.
 * @param {string} library
 */
function outsideArchive(library) {
  const unpacked = library.replace(/\.asar(?=[\\/])/, ".asar.unpacked");
  if (fs.existsSync(unpacked)) return unpacked;
  throw new Error(
    `SQLite cannot load ${library} from inside the archive. Have your packager unpack ` +
      "**/node_modules/sqlite-fire-escape/lib/** (for electron-builder, with asarUnpack).",
  );
}

function findLibrary() {
  const wanted = platform();
  const { folder, files } = listLibraries();
  const platforms = files.map((file) => file.split(".")[1]);
  const file = files[platforms.indexOf(wanted)];
  if (file) return outsideArchive(path.join(folder, file));
  throw new Error(
    `sqlite-fire-escape has no library for ${wanted} (it has ${platforms.join(", ")}). ` +
      "On this platform, run `make npm` in fire_escape's sources and install the result.",
  );
}

/**
 * A loaded library serves one SQLite, and each driver brings its own. So node:sqlite has a copy.
 * @param {string} library
 */
function copyForNodeSqlite(library) {
  return path.join(path.dirname(library), "for-node-sqlite", path.basename(library));
}

module.exports = { copyForNodeSqlite, findLibrary, platform };
