import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import test, { mock } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import whole, { getLoadablePath, load } from "sqlite-fire-escape";

const require = createRequire(import.meta.url);
const installed = path.dirname(require.resolve("sqlite-fire-escape"));

const LIBC = {
  glibc: "/usr/lib/x86_64-linux-gnu/libc.so.6",
  oldGlibc: "/usr/lib64/libc-2.17.so",
  musl: "/lib/ld-musl-x86_64.so.1",
};

// What a fresh copy of the package, holding these files, picks on a made-up machine.
function pick(files, platform, arch, libc) {
  const copy = fs.mkdtempSync(path.join(installed, "..", "copy-"));
  const real = { platform: process.platform, arch: process.arch };
  const become = (machine) => {
    for (const [key, value] of Object.entries(machine)) Object.defineProperty(process, key, { value });
  };
  fs.cpSync(installed, copy, { recursive: true, filter: (file) => path.basename(file) !== "lib" });
  for (const file of files) fs.cpSync(getLoadablePath(), path.join(copy, "lib", file));
  const fresh = require(copy);
  become({ platform, arch });
  mock.method(fs, "readFileSync", () => `7f00-7f01 r-xp 00000000 08:01 42    ${libc}\n`);
  try {
    return path.basename(fresh.getLoadablePath());
  } finally {
    mock.restoreAll();
    become(real);
    fs.rmSync(copy, { recursive: true });
  }
}

// A new folder, which goes when the test ends.
function makeFolder(context) {
  const folder = fs.mkdtempSync(path.resolve("folder-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

const files = [
  "fire_escape.darwin-arm64.dylib",
  "fire_escape.linux-x64-musl.so",
  "fire_escape.linux-x64.so",
  "fire_escape.win32-x64.dll",
];

test("import and require give the same functions", () => {
  assert.deepEqual(require("sqlite-fire-escape"), { getLoadablePath, load });
  assert.equal(whole.load, load);
});

test("the library and the type declarations are installed", () => {
  assert.ok(path.isAbsolute(getLoadablePath()) && fs.existsSync(getLoadablePath()));
  assert.ok(fs.existsSync(path.join(installed, require("sqlite-fire-escape/package.json").types)));
});

test("each platform gets its library", () => {
  assert.equal(pick(files, "darwin", "arm64"), "fire_escape.darwin-arm64.dylib");
  assert.equal(pick(files, "linux", "x64", LIBC.musl), "fire_escape.linux-x64-musl.so");
  assert.equal(pick(files, "linux", "x64", LIBC.glibc), "fire_escape.linux-x64.so");
  assert.equal(pick(files, "linux", "x64", LIBC.oldGlibc), "fire_escape.linux-x64.so");
  assert.equal(pick(files, "win32", "x64"), "fire_escape.win32-x64.dll");
});

test("an unsupported platform is named", () => {
  assert.throws(() => pick(files, "freebsd", "x64"), /no library for freebsd-x64 \(it has darwin-/);
  assert.throws(() => pick(files, "linux", "riscv64", LIBC.musl), /no library for linux-riscv64-musl /);
});

test("the library is found while a worker is busy outside JavaScript", async (context) => {
  const cwd = makeFolder(context);
  fs.cpSync(installed, path.join(cwd, "package"), { recursive: true });
  const busy = `require("node:child_process").execSync(
    "touch busy; until [ -e found ]; do sleep 0.05; done", ${JSON.stringify({ cwd, timeout: 20000 })})`;
  const ended = once(new Worker(busy, { eval: true }), "exit");
  while (!fs.existsSync(path.join(cwd, "busy"))) await setTimeout(10);
  require(path.join(cwd, "package")).getLoadablePath();
  fs.writeFileSync(path.join(cwd, "found"), "");
  assert.deepEqual(await ended, [0]);
});

test("under Electron, the library is the one outside the archive", (context) => {
  const folder = makeFolder(context);
  const [packed, unpacked] = ["app.asar", "app.asar.unpacked"].map((name) => path.join(folder, name));
  fs.cpSync(installed, packed, { recursive: true });
  assert.throws(require(packed).getLoadablePath, /asarUnpack/);
  fs.cpSync(installed, unpacked, { recursive: true });
  assert.equal(path.dirname(require(packed).getLoadablePath()), path.join(unpacked, "lib"));
});

test("the two copies of the library differ, so that no installer links them", () => {
  const copy = path.join(installed, "lib", "for-node-sqlite", path.basename(getLoadablePath()));
  assert.ok(!fs.readFileSync(copy).equals(fs.readFileSync(getLoadablePath())));
});

test("load wants a database", () => {
  for (const wrong of [undefined, "levels.db", {}]) {
    assert.throws(() => load(wrong), { name: "TypeError", message: /better-sqlite3/ });
  }
});
