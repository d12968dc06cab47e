// What several graders share, and a page of choices does not load.

/**
 * @template {{weight: number}} T
 * @param {T[]} answers
 */
export function bestOf(answers) {
  return answers.reduce((best, answer) => (answer.weight > best.weight ? answer : best));
}

/** @param {boolean[]} parts */
export function byParts(parts) {
  return { score: parts.filter(Boolean).length / parts.length, parts };
}

/**
 * Items with the same wording have the same key up to a dash, and may change places.
 * @param {string | undefined} key
 */
export function wordingOf(key) {
  return key?.split("-")[0];
}
