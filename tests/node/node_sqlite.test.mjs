import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import test from "node:test";
import { load } from "sqlite-fire-escape";
import { testDriver } from "./driver.mjs";

testDriver(() => new DatabaseSync(":memory:", { allowExtension: true }));

test("a database that forbids extensions says so", () => {
  assert.throws(() => load(new DatabaseSync(":memory:")), /extension loading is not allowed/);
});
