import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { host } from "#web/core/host.js";

/** Runs a vendored library as a page would, which declares its global. */
export function runLibrary(path) {
  runInThisContext(readFileSync(new URL(`../../plugins/coursebank/web/vendor/${path}`, import.meta.url), "utf8"));
}

/** Gives the scripts an empty storage, and returns the map that holds it. */
export function freshStorage() {
  const texts = new Map();
  host.storage = {
    get: (name) => texts.get(name) ?? null,
    set: (name, text) => texts.set(name, text),
    remove: (name) => texts.delete(name),
    names: () => [...texts.keys()],
  };
  return texts;
}

/** The score, or the name of the hint. */
export function outcome(grader, key, ...response) {
  const mark = grader.grade(key, response);
  return mark.invalid ?? mark.score;
}

/** Each row is the arguments of `call`, and then what it should return. Reports every row that differs. */
export function checkTable(call, rows) {
  assert.ok(rows.length);
  const results = rows.map((row) => ({ row, got: call(...row.slice(0, -1)) }));
  assert.deepEqual(
    results.filter(({ row, got }) => got !== row.at(-1)),
    [],
  );
}

/** A seeded source of choices. */
export function randomFrom(seed) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  return { below, pick: (items) => items[below(items.length)] };
}

/** FUZZ_RUNS=5000 makes a long run. */
export const RUNS = Number(process.env.FUZZ_RUNS ?? 10) * 20;

/** Whatever is typed from these pieces, up to the 1,000 characters that a box takes, gets a mark or a hint at once. */
export function checkAnyEntry(grader, key, pieces) {
  const { below, pick } = randomFrom(1);
  for (let run = 0; run < RUNS; run++) {
    const unit = Array.from({ length: 1 + below(7) }, () => pick(pieces)).join("");
    const entry = unit.repeat(pick([1, 1, 1, 1, 8, 30, 5000])).slice(0, 1000);
    const before = process.cpuUsage();
    const result = outcome(grader, key, entry);
    assert.ok(result === 0 || result === 1 || typeof result === "string", entry.slice(0, 100));
    assert.ok(process.cpuUsage(before).user < 1e6, entry.slice(0, 100));
  }
}
