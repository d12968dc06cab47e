import assert from "node:assert/strict";
import { test } from "node:test";

globalThis.coursebankHost = {
  language: "ru",
  messages: {
    Check: "Проверить",
    "{count} days": { one: "{count} день", few: "{count} дня", many: "{count} дней", other: "{count} дня" },
    "{count} cards": { 1: "{count} card", other: "{count} cards" },
  },
};
const { phrasebook } = await import("#web/core/messages.js");

test("a count takes its form from the host's language", () => {
  const say = phrasebook({ days: { one: "{count} day", other: "{count} days" } });
  assert.deepEqual(
    [21, 3, 5, 1.5].map((count) => say("days", { count })),
    ["21 день", "3 дня", "5 дней", "1,5 дня"],
  );
});

test("English that stands in keeps its own rule", () => {
  const say = phrasebook({ cards: { one: "{count} card", other: "{count} cards" } });
  assert.deepEqual(
    [1, 21].map((count) => say("cards", { count })),
    ["1 card", "21 cards"],
  );
});

test("a message comes from the host, the table, or the phrasebook behind it", () => {
  const say = phrasebook({ hint: "Hint {number}" }, phrasebook({ check: "Check" }));
  assert.deepEqual([say("check"), say("hint", { number: 2 })], ["Проверить", "Hint 2"]);
});
