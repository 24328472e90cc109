// Which of the libraries in lib/ runs here. Each is named fire_escape.PLATFORM.SUFFIX.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const folder = path.join(__dirname, "lib");

/** Node tells its C library only in a diagnostic report. */
function hasGlibc() {
  /** @type {NodeJS.ProcessReport & { excludeNetwork?: boolean }} */
  const reports = process.report;
  const before = reports.excludeNetwork ?? false;
  reports.excludeNetwork = true; // Or the report looks up the name of every open socket's peer.
  const report = /** @type {{ header?: { glibcVersionRuntime?: string } }} */ (reports.getReport());
  reports.excludeNetwork = before;
  return Boolean(report.header?.glibcVersionRuntime);
}

/** Such as linux-x64, linux-arm64-musl, darwin-arm64 or win32-x64. */
function platform() {
  const musl = process.platform === "linux" && !hasGlibc();
  return `${process.platform}-${process.arch}${musl ? "-musl" : ""}`;
}

function findLibrary() {
  const wanted = platform();
  const files = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  const platforms = files.map((file) => file.split(".")[1]);
  const file = files[platforms.indexOf(wanted)];
  if (file) return path.join(folder, file);
  throw new Error(
    `sqlite-fire-escape has no library for ${wanted} (it has ${platforms.join(", ") || "none"}). ` +
      "On this platform, run `make npm` in fire_escape's sources and install the result.",
  );
}

module.exports = { findLibrary, platform };
