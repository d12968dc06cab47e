import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { createEmptyCard, fsrs } from "ts-fsrs";
import { writeEntry } from "#web/core/store.js";
import { dueAt, queueOf, rate, subjectsAmong } from "#web/study/schedule.js";
import { freshStorage, runLibrary } from "./support.js";

runLibrary("ts-fsrs/fsrs.js");
const [AGAIN, HARD, GOOD, EASY] = [1, 2, 3, 4];
const [MINUTE, DAY] = [60_000, 86_400_000];
const INDEX = { pages: [], questions: { q: [1] }, cards: { a: "a", b: "b", c: "c" } };

let now;
mock.method(Date, "now", () => now);
beforeEach(() => {
  now = new Date(2027, 2, 1, 9).getTime();
  freshStorage();
});

const subject = (key) => subjectsAmong(INDEX, [key])[0];
const queue = (newPerDay) =>
  queueOf(subjectsAmong(INDEX, [..."qabc"]), newPerDay)
    .map(({ key }) => key)
    .join("");

test("a card comes due as FSRS says", () => {
  let card = createEmptyCard();
  for (const rating of [GOOD, GOOD, AGAIN, GOOD, HARD, GOOD, EASY]) {
    rate(subject("a"), rating);
    card = fsrs().next(card, new Date(now), rating).card;
    assert.equal(dueAt(subject("a")), card.due.getTime());
    now = card.due.getTime() + MINUTE;
  }
});

test("new cards have a limit for each day", () => {
  assert.equal(queue(2), "ab");
  rate(subject("a"), EASY);
  assert.equal(queue(2), "b");
  now += DAY;
  assert.equal(queue(2), "bc");
});

test("what is due comes first, then new cards, then what is nearly due", () => {
  rate(subject("a"), GOOD);
  rate(subject("c"), AGAIN);
  now += 2 * MINUTE;
  assert.equal(queue(20), "cba");
});

test("a question is studied only once it is missed, and a later miss is a lapse", () => {
  const miss = () => writeEntry("missed:q", { traits: "q", at: now });
  assert.equal(queue(0), "");
  miss();
  assert.equal(queue(0), "q");
  rate(subject("q"), EASY);
  assert.equal(queue(0), "");
  now += DAY;
  miss();
  assert.equal(queue(0), "q");
  rate(subject("q"), GOOD);
  assert.equal(subject("q").review.memory.lapses, 1);
});

test("undo puts back what was stored", () => {
  const texts = freshStorage();
  rate(subject("a"), GOOD).undo();
  assert.equal(texts.size, 0);
  rate(subject("a"), GOOD);
  const before = [...texts];
  rate(subject("a"), EASY).undo();
  assert.deepEqual([...texts], before);
});

test("a card can be rated after the clock was put back", () => {
  rate(subject("a"), EASY);
  now -= 3 * DAY;
  rate(subject("a"), GOOD);
  assert.equal(subject("a").review.memory.reps, 2);
});
