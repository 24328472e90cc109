// What must hold with any driver.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import test from "node:test";
import { load } from "sqlite-fire-escape";

export function testDriver(open) {
  const db = open();
  load(db);
  const value = (sql, ...values) => db.prepare(`SELECT ${sql} AS value`).get(...values).value;

  test("the package has the library's version", () => {
    const { version } = createRequire(import.meta.url)("sqlite-fire-escape/package.json");
    assert.equal(value("fire_version()"), version);
  });

  test("solves text and bytes", () => {
    assert.equal(value("fire_escape(?)", "####/#J../#F##"), 3);
    assert.equal(value("fire_escape(?)", Buffer.from("###/#J#/###")), null);
    assert.equal(value("fire_slack('J')"), Infinity);
  });

  test("takes JavaScript's numbers, which are bound as REAL", () => {
    assert.equal(value("fire_set('J..', ?, ?, 'F')", 1, 3), "J.F");
  });

  test("a bad map throws", () => {
    assert.throws(() => value("fire_escape('J?')"), /fire_escape: unknown symbol/);
  });

  test("loads again", () => {
    load(db);
    assert.equal(value("fire_escape('J')"), 1);
  });
}
