const COMMA_IN_DIGITS = /(?<=\d)(?:,|\{,\})(?=\d)/g;
const MAX_SEPARATORS_TRIED = 6;

/**
 * What a formula may mean where a comma is the decimal mark, each with a point for that. The likeliest comes first.
 * @param {string} typed
 * @param {string} marks As `numberMarks` gave them on the page where it was typed.
 */
export function formulaReadings(typed, marks) {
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
 * @returns {import("../core/grading.js").Invalid | null}
 */
export function doubtAboutPoint(typed) {
  const [number] = /(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)/.exec(typed) ?? [];
  if (!number) return null;
  return {
    invalid: "twoNumbersWithPoint",
    values: { whole: number.replaceAll(".", ""), decimal: number.replace(".", ",") },
  };
}
