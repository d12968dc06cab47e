import assert from "node:assert/strict";
import { test } from "node:test";
import { followedEntries } from "#web/core/course.js";
import { host } from "#web/core/host.js";
import { blankAnswer, isAnswer, isStamp } from "#web/core/records.js";
import { entryNames, isSaving, onChange, readEntry, removeEntry, writeEntry } from "#web/core/store.js";
import { freshStorage } from "./support.js";

const STAMP = { traits: "text.answers", at: 1 };

test("each entry is one text in the host's storage", () => {
  const texts = freshStorage();
  assert.equal(writeEntry("read:a", STAMP), true);
  writeEntry("done:a", STAMP);
  assert.equal(texts.get("read:a"), JSON.stringify(STAMP));
  assert.deepEqual([entryNames("read:"), readEntry("read:a", isStamp)], [["read:a"], STAMP]);
  removeEntry("read:a");
  assert.deepEqual([isSaving(), [...texts.keys()]], [true, ["done:a"]]);
});

test("another storage shows nothing of the last", () => {
  freshStorage();
  writeEntry("read:a", STAMP);
  freshStorage();
  assert.deepEqual([entryNames(""), readEntry("read:a", isStamp)], [[], null]);
});

test("a damaged entry is kept aside, and reads as missing", () => {
  for (const damaged of ["{cut sh", "null", JSON.stringify({ ...blankAnswer(), score: 7 })]) {
    const texts = freshStorage().set("answer:a", damaged);
    assert.equal(readEntry("answer:a", isAnswer), null);
    assert.deepEqual([...texts.values()], [damaged]);
    assert.match([...texts.keys()][0], /^damaged:\d+:answer:a$/);
  }
});

test("what storage refuses lasts as long as the page", () => {
  const refuse = () => {
    throw new Error("blocked");
  };
  host.storage = { get: refuse, set: refuse, remove: refuse, names: refuse };
  assert.deepEqual([writeEntry("read:a", STAMP), isSaving()], [false, false]);
  assert.deepEqual([entryNames(""), readEntry("read:a", isStamp)], [["read:a"], STAMP]);
  removeEntry("read:a");
  assert.equal(readEntry("read:a", isStamp), null);
});

test("listeners hear of each change", () => {
  freshStorage();
  const heard = [];
  onChange((...change) => heard.push(change));
  writeEntry("read:a", STAMP);
  removeEntry("read:b");
  assert.deepEqual(heard, [
    ["read:a", false],
    ["read:b", false],
  ]);
});

test("an entry follows its question to a new key", () => {
  const texts = freshStorage().set("missed:old", JSON.stringify(STAMP));
  followedEntries(
    "missed:",
    isStamp,
    new Map([
      ["new", "reworded.answers"],
      ["other", "x.y"],
    ]),
  );
  assert.deepEqual([...texts], [["missed:new", JSON.stringify({ ...STAMP, traits: "reworded.answers" })]]);
});
