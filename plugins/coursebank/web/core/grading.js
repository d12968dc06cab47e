import { atMost, exactly, readNumber } from "./numbers.js";

/**
 * What a learner picked, typed or arranged: texts, and keys of the question's items.
 * @typedef {string[]} Response
 *
 * @typedef {object} Mark
 * @property {number} score From 0 to 1.
 * @property {boolean[]} [parts] Whether each blank, pair or step is right.
 * @property {number} [matched] Which of the author's answers a typed entry fits.
 *
 * An entry that cannot be marked, and so costs no attempt.
 * @typedef {{invalid: import("./messages.js").MessageName, values?: Record<string, string>}} Invalid
 *
 * @typedef {object} Grader
 * @property {(key: any, response: Response) => Mark | Invalid} grade
 * @property {(key: any) => Response} solve A response that earns the most.
 *
 * @typedef {{weights: Record<string, number>}} OptionsKey
 * @typedef {{answers: {value: string, low: string, high: string, weight: number}[], unit: string}} NumericKey
 * @typedef {{answers: {pattern: string, weight: number}[], caseSensitive: boolean}} ShortKey
 * @typedef {{blanks: string[][], caseSensitive: boolean}} ClozeKey
 * @typedef {{pairs: Record<string, string>}} MatchKey
 */

/**
 * Three thirds of 33.33 make a full mark, and a third less a third makes none.
 * @param {number} percent
 */
function scoreOf(percent) {
  return percent >= 99.9 ? 1 : percent < 0.01 ? 0 : percent / 100;
}

/** @param {boolean[]} parts */
function byParts(parts) {
  return { score: parts.filter(Boolean).length / parts.length, parts };
}

/**
 * @template {{weight: number}} T
 * @param {T[]} answers
 * @param {(answer: T) => boolean} fits
 */
function byFirstFit(answers, fits) {
  const matched = answers.findIndex(fits);
  return { score: scoreOf(answers[matched]?.weight ?? 0), matched };
}

/**
 * @template {{weight: number}} T
 * @param {T[]} answers
 */
export function bestOf(answers) {
  return answers.reduce((best, answer) => (answer.weight > best.weight ? answer : best));
}

/**
 * @param {string} text
 * @param {boolean} caseSensitive
 */
function comparable(text, caseSensitive) {
  const plain = text.normalize("NFC").replace(/[‘’ʼ´′]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim();
  return caseSensitive ? plain : plain.toLowerCase();
}

/**
 * The literal stretches of a pattern, between its wildcards.
 * @param {string} pattern
 */
export function stretchesOf(pattern) {
  return pattern.split(/(?<!\\)\*/).map((stretch) => stretch.replaceAll("\\*", "*"));
}

/**
 * @param {string} pattern
 * @param {string} text
 */
function fitsPattern(pattern, text) {
  const [first, ...middle] = stretchesOf(pattern);
  const last = middle.pop();
  if (last === undefined) return text === first;
  let position = first.length;
  for (const stretch of middle) {
    position = text.indexOf(stretch, position);
    if (position < 0) return false;
    position += stretch.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}

/**
 * @param {OptionsKey} key
 * @param {Response} picked
 * @returns {Mark | Invalid}
 */
function gradeOptions({ weights }, picked) {
  if (!picked.length) return { invalid: "pickOne" };
  return { score: scoreOf(picked.reduce((sum, option) => sum + (weights[option] ?? 0), 0)) };
}

/** @type {Grader} */
const PICK_ONE = {
  grade: gradeOptions,
  solve: (/** @type {OptionsKey} */ { weights }) => Object.keys(weights).filter((key) => weights[key] >= 100).slice(0, 1),
};

/**
 * Steps with the same wording have the same key up to a dash, and may change places.
 * @param {string | undefined} key
 */
function wordingOf(key) {
  return key?.split("-")[0];
}

/** @type {Record<string, Grader>} */
export const GRADERS = {
  choice: PICK_ONE,
  "true-false": PICK_ONE,
  multiple: {
    grade: gradeOptions,
    solve: (/** @type {OptionsKey} */ { weights }) => Object.keys(weights).filter((key) => weights[key] > 0),
  },
  numeric: {
    grade(/** @type {NumericKey} */ { answers, unit }, [typed = ""]) {
      if (!typed.trim()) return { invalid: "typeOne" };
      const entry = readNumber(typed, unit);
      if (!entry) return { invalid: "notANumber" };
      if ("whole" in entry) return { invalid: "twoNumbers", values: entry };
      return byFirstFit(answers, (answer) => {
        const [low, high] = [exactly(answer.low), exactly(answer.high)];
        return !!low && !!high && atMost(low, entry.value) && atMost(entry.value, high);
      });
    },
    solve: (/** @type {NumericKey} */ { answers }) => [bestOf(answers).value],
  },
  short: {
    grade(/** @type {ShortKey} */ { answers, caseSensitive }, [typed = ""]) {
      const entry = comparable(typed, caseSensitive);
      if (!entry) return { invalid: "typeOne" };
      return byFirstFit(answers, ({ pattern }) => fitsPattern(comparable(pattern, caseSensitive), entry));
    },
    solve: (/** @type {ShortKey} */ { answers }) => [stretchesOf(bestOf(answers).pattern).join("…")],
  },
  cloze: {
    grade(/** @type {ClozeKey} */ { blanks, caseSensitive }, typed) {
      const entries = blanks.map((_, index) => comparable(typed[index] ?? "", caseSensitive));
      if (!entries.some(Boolean)) return { invalid: "typeOne" };
      return byParts(
        blanks.map((spellings, index) => spellings.some((word) => comparable(word, caseSensitive) === entries[index])),
      );
    },
    solve: (/** @type {ClozeKey} */ { blanks }) => blanks.map(([first]) => first),
  },
  // The response holds each item's key, followed by its partner's.
  match: {
    grade(/** @type {MatchKey} */ { pairs }, response) {
      const items = response.filter((_, index) => index % 2 === 0);
      if (response.includes("") || items.length < Object.keys(pairs).length) return { invalid: "matchAll" };
      // Items with the same wording may take each other's partners, but each partner counts once.
      const open = Object.entries(pairs);
      return byParts(
        items.map((item, row) => {
          const at = open.findIndex(([left, right]) => wordingOf(left) === wordingOf(item) && right === response[2 * row + 1]);
          return at >= 0 && !!open.splice(at, 1);
        }),
      );
    },
    solve: (/** @type {MatchKey} */ { pairs }) => Object.entries(pairs).flat(),
  },
  order: {
    grade: (/** @type {{order: string[]}} */ { order }, response) =>
      byParts(order.map((step, index) => wordingOf(step) === wordingOf(response[index]))),
    solve: (/** @type {{order: string[]}} */ { order }) => order,
  },
  // The response holds the learner's text, and then the rubric points that they ticked.
  explain: {
    grade(/** @type {{rubric: string[]}} */ { rubric }, [typed = "", ...ticked]) {
      if (!typed.trim()) return { invalid: "typeOne" };
      return { score: byParts(rubric.map((point) => ticked.includes(point))).score };
    },
    solve: (/** @type {{rubric: string[]}} */ { rubric }) => ["…", ...rubric],
  },
};

/** @param {number} score */
export function verdictOf(score) {
  return score >= 1 ? "correct" : score > 0 ? "partial" : "incorrect";
}
