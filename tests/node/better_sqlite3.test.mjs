import Database from "better-sqlite3";
import { testDriver } from "./driver.mjs";

testDriver(() => new Database(":memory:"));
