/** A better-sqlite3 `Database`, or a node:sqlite `DatabaseSync` opened with `allowExtension`. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** Adds fire_escape's functions and tables to a connection. */
export function load(db: Database): void;

/** The library's absolute path. Throws if the package holds none for this platform. */
export function getLoadablePath(): string;
