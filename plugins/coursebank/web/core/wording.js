/**
 * The fewest insertions, deletions, changes and swaps of neighbours that turn one text into the other.
 * @param {string} from
 * @param {string} to
 */
function editDistance(from, to) {
  /** @type {number[]} */
  let twoBack = [];
  let previous = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const isSwap = row > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      current[column] = Math.min(
        previous[column] + 1,
        current[column - 1] + 1,
        previous[column - 1] + Number(from[row - 1] !== to[column - 1]),
        isSwap ? twoBack[column - 2] + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, current];
  }
  return previous[to.length];
}

/**
 * From 0, for texts with nothing in common, to 1.
 * @param {string} before
 * @param {string} after
 */
export function likeness(before, after) {
  return 1 - editDistance(before, after) / Math.max(before.length, after.length, 1);
}

/**
 * Words, numbers and signs, without punctuation or a word typed twice.
 * @param {string} text
 */
function termsOf(text) {
  const terms = text.toLowerCase().match(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*|[^\s.,;:!?'’"“”]/gu) ?? [];
  return terms.filter((term, index) => term !== terms[index - 1] || !/\p{L}\p{L}/u.test(term));
}

/**
 * Whether an option says the same as before, but for spelling. A new number, sign or word is a new answer.
 * @param {string} before
 * @param {string} after
 */
export function isRespelling(before, after) {
  const [oldTerms, newTerms] = [termsOf(before), termsOf(after)];
  if (!oldTerms.length) return false;
  if (oldTerms.length !== newTerms.length) return oldTerms.join("") === newTerms.join("") && !/\d/.test(before);
  return oldTerms.every((term, index) => {
    const other = newTerms[index];
    if (term === other) return true;
    const length = Math.max(term.length, other.length);
    if (length < 3 || length > 50 || /\d/.test(term + other)) return false;
    // "Increase" and "decrease" are two edits apart, but differ at the start.
    const allowed = length > 5 && term.slice(0, 2) === other.slice(0, 2) ? 2 : 1;
    return editDistance(term, other) <= allowed;
  });
}
