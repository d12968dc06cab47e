const COMMA_IN_DIGITS = /(?<=\d)(?:,|\{,\})(?=\d)/g;
const MAX_SEPARATORS_TRIED = 6;
const MAX_READINGS = 40;

/**
 * What a formula may mean, each with a point for its decimal mark. The likeliest comes first.
 * @param {string} typed
 * @param {string} marks As `numberMarks` gave them on the page where it was typed.
 * @returns {string[]}
 */
export function formulaReadings(typed, marks) {
  // x!=0 has a factorial, or is how programmers write x ≠ 0.
  if (/\S!=/.test(typed)) return ["! =", "≠"].flatMap((sign) => formulaReadings(typed.replaceAll("!=", sign), marks));
  if (!marks) return [typed];
  /** @type {(text: string, separator?: number) => string} */
  const withPoints = (text, separator) =>
    text.replace(COMMA_IN_DIGITS, (comma, at) => (at === separator ? comma : ".")).replace(/(?<!\\);/g, ",");
  // In max(S-100,0), a comma between digits parts two values.
  const commas = /max|min/.test(typed) && !/(?<!\\);/.test(typed) ? [...typed.matchAll(COMMA_IN_DIGITS)] : [];
  const parted = commas.slice(-MAX_SEPARATORS_TRIED).map(({ index }) => withPoints(typed, index));
  const hasSeparator = typed.replace(COMMA_IN_DIGITS, "").includes(",");
  const likeliest = hasSeparator ? [] : parted.reverse();
  // With {,} it may be the author's own math, typed back.
  return [...new Set([...likeliest, withPoints(typed), ...parted, ...(typed.includes("{,}") ? [typed] : [])])];
}

/**
 * Where a comma is the decimal mark, 2.500 may be meant as either.
 * @param {string} typed
 * @returns {import("../../../web/core/grading.js").Invalid | null}
 */
export function doubtAboutPoint(typed) {
  const [number] = /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)/.exec(typed) ?? [];
  if (!number) return null;
  return {
    invalid: "twoNumbersWithPoint",
    values: { whole: number.replaceAll(".", ""), decimal: number.replace(".", ",") },
  };
}

/**
 * The readings besides the usual one, those that differ from it least first. Each has the hint that asks about it.
 * @param {(choose: import("./signs.js").Choose) => unknown} read
 */
export function* otherReadings(read) {
  /** @type {import("./signs.js").Query} */
  const addBrackets = { invalid: "ambiguous" };
  /** What is picked at each doubtful place in turn. Later places take their usual reading. */
  const queue = [{ picks: /** @type {number[]} */ ([]), hint: addBrackets }];
  for (let index = 0; index < Math.min(queue.length, MAX_READINGS); index++) {
    const { picks, hint } = queue[index];
    let [place, replayed] = [0, 0];
    if (index) yield { hint, choose: () => picks[replayed++] ?? 0 };
    read((count, ownHint = addBrackets) => {
      for (let pick = 1; place >= picks.length && pick < count && queue.length < MAX_READINGS; pick++)
        queue.push({ picks: [...picks, ...Array(place - picks.length).fill(0), pick], hint: ownHint });
      return picks[place++] ?? 0;
    });
  }
}
