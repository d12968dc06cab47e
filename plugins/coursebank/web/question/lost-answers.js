import { delivered } from "../core/dom.js";
import { carriedOver, isAnswer, kinship, sharesTrait } from "../core/records.js";
import { entryNames, readEntry, removeEntry, siteUrl } from "../core/store.js";

/** @typedef {import("./question.js").QuestionElement} QuestionElement */

export const ANSWER_ENTRY = "answer:";

/** @type {QuestionElement[]} */
let seeking = [];

/**
 * An edit may have changed a question's key. Looks, once the page has settled, for what it was stored under.
 * @param {QuestionElement} question
 */
export function seekLostAnswer(question) {
  if (seeking.push(question) === 1) setTimeout(reunite);
}

async function reunite() {
  const questions = seeking;
  seeking = [];
  const traits = new Set(questions.flatMap((question) => question.traits.split(".")));
  const onPage = new Set([...document.querySelectorAll("cb-question")].map((question) => question.getAttribute("data-key")));
  const candidates = entryNames(ANSWER_ENTRY).flatMap((name) => {
    const answer = onPage.has(name.slice(ANSWER_ENTRY.length)) ? null : readEntry(name, isAnswer);
    return answer?.traits.split(".").some((trait) => traits.has(trait)) ? [{ name, answer }] : [];
  });
  const keysUri = document.querySelector("cb-page")?.getAttribute("data-keys");
  if (!candidates.length || !keysUri) return;
  /** @type {string[] | null} */
  const keys = await delivered(siteUrl(keysUri)).catch(() => null);
  if (!keys) return;
  // An answer whose question is still in the course, on whatever page, is not lost.
  const inCourse = new Set(keys.map((key) => ANSWER_ENTRY + key));
  const claims = candidates
    .filter(({ name }) => !inCourse.has(name))
    .flatMap(({ name, answer }) =>
      questions
        .filter((question) => sharesTrait(answer, question.traits))
        .map((question) => ({ name, answer, question, strength: kinship(answer, question.current) })),
    );
  const claimed = new Set();
  for (const { name, answer, question, strength } of claims.sort((left, right) => right.strength - left.strength)) {
    const carried = strength && !claimed.has(name) && carriedOver(answer, question.current);
    if (carried && question.adopt(carried)) {
      claimed.add(name);
      removeEntry(name);
    }
  }
}
