import { courseIndex } from "../core/course.js";
import { ANSWER_ENTRY, isAnswer, kinship } from "../core/records.js";
import { entryNames, readEntry, removeEntry } from "../core/store.js";
import { answersTrait, mayBeSame, signsOf } from "../core/traits.js";

/** @typedef {import("./question.js").QuestionElement} QuestionElement */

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
  const cluesIn = (/** @type {string} */ traits) => [...signsOf(traits), answersTrait(traits)];
  const clues = new Set(questions.flatMap((question) => cluesIn(question.traits)));
  const onPage = new Set(
    [...document.querySelectorAll("cb-question")].map((question) => question.getAttribute("data-key")),
  );
  const candidates = entryNames(ANSWER_ENTRY).flatMap((name) => {
    const answer = onPage.has(name.slice(ANSWER_ENTRY.length)) ? null : readEntry(name, isAnswer);
    return answer && cluesIn(answer.traits).some((clue) => clues.has(clue)) ? [{ name, answer }] : [];
  });
  const index = candidates.length ? await courseIndex() : null;
  if (!index) return;
  // An answer whose question is still in the course, on whatever page, is not lost.
  const claims = candidates
    .filter(({ name }) => !Object.hasOwn(index.questions, name.slice(ANSWER_ENTRY.length)))
    .flatMap(({ name, answer }) =>
      questions
        .filter(({ traits }) => cluesIn(traits).some((clue) => cluesIn(answer.traits).includes(clue)))
        .filter(({ key, traits }) => mayBeSame(name.slice(ANSWER_ENTRY.length), answer.traits, key, traits))
        .map((question) => ({ name, answer, question, strength: kinship(answer, question.current) })),
    );
  const claimed = new Set();
  for (const { name, answer, question, strength } of claims.sort((left, right) => right.strength - left.strength)) {
    if (strength && !claimed.has(name) && question.adopt(answer)) {
      claimed.add(name);
      removeEntry(name);
    }
  }
}
