import { courseIndex, entriesByKey, traitsOfQuestions } from "../core/course.js";
import { all } from "../core/dom.js";
import { ANSWER_ENTRY, isAnswer } from "../core/records.js";
import { entryNames, readEntry, removeEntry } from "../core/store.js";
import { answersTrait, mayBeSame, textTrait } from "../core/traits.js";

/** @typedef {import("./question.js").QuestionElement} QuestionElement */

const LEAST_OVERLAP = 0.6;

/** @type {QuestionElement[]} */
let seeking = [];

/**
 * An edit may have changed a question's key. Looks for what it was stored under.
 * @param {QuestionElement} question
 */
export function seekLostAnswer(question) {
  // An exam's questions are all on the page, and it adds up their scores at once.
  if (question.isInExam) {
    const paper = all(document, `cb-question[data-scope="${question.dataset.scope}"]`);
    const traits = new Map(paper.map(({ dataset: { key = "", traits = key } }) => [key, traits]));
    const prefix = question.entryName.slice(0, -question.key.length);
    const mayHaveStrays = entryNames(prefix).some((name) => !traits.has(name.slice(prefix.length)));
    const found = mayHaveStrays && entriesByKey(prefix, isAnswer, traits).get(question.key);
    if (found) handOver(found.name, question);
  } else if (!question.dataset.scope && seeking.push(question) === 1) setTimeout(reunite);
}

/**
 * @param {string} name
 * @param {QuestionElement} question
 */
function handOver(name, question) {
  const answer = name !== question.entryName && readEntry(name, isAnswer);
  if (answer && question.adopt(answer)) removeEntry(name);
}

async function reunite() {
  const questions = seeking;
  seeking = [];
  const index = entryNames(ANSWER_ENTRY).length ? await courseIndex() : null;
  if (!index) return;
  const found = entriesByKey(ANSWER_ENTRY, isAnswer, traitsOfQuestions(index));
  const placed = new Set([...found.values()].map(({ name }) => name));
  for (const question of questions) handOver(found.get(question.key)?.name ?? question.entryName, question);
  // The page knows more of a question than the index does: its text and its right answer.
  const claims = entryNames(ANSWER_ENTRY).flatMap((name) => {
    const key = name.slice(ANSWER_ENTRY.length);
    const answer = !placed.has(name) && !Object.hasOwn(index.questions, key) && readEntry(name, isAnswer);
    if (!answer) return [];
    return questions
      .filter((question) => mayBeSame(key, answer.traits, question.key, question.traits))
      .map((question) => ({ name, question, strength: kinship(answer, question) }))
      .filter(({ strength }) => strength >= LEAST_OVERLAP);
  });
  for (const { name, question } of claims.sort((left, right) => right.strength - left.strength))
    handOver(name, question);
}

/**
 * From 0 to 1: whether they have one text and right answer, or else one set of answers and how much text in common.
 * @param {import("../core/records.js").Answer} answer
 * @param {QuestionElement} question
 */
function kinship({ traits, text, solution }, question) {
  if (textTrait(traits) === textTrait(question.traits)) return +(`${solution}` === `${question.current.solution}`);
  if (answersTrait(traits) !== answersTrait(question.traits)) return 0;
  // Runs of three characters, since not every language has spaces between its words.
  const [before, after] = [text, question.current.text].map(
    (words) => new Set(Array.from(words, (_, at) => words.slice(at, at + 3))),
  );
  return (2 * [...before].filter((run) => after.has(run)).length) / (before.size + after.size);
}
