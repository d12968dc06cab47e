/**
 * Marks a question that holds several parts: the gaps of a cloze, or lettered parts.
 *
 * @typedef {import("../core/grading.js").Grader} Grader
 * @typedef {import("../core/grading.js").Mark} Mark
 * @typedef {import("../core/grading.js").Invalid} Invalid
 * @typedef {{type: string, key: any, points?: number}} HeldKey
 * @typedef {{parts: HeldKey[]}} SeveralKey
 * @typedef {Mark & {marks: (Mark | Invalid)[]}} SeveralMark What each part's own grader said.
 * @typedef {Invalid & {place: number, cause: Invalid}} SeveralInvalid
 */

/** Words alone need no tags, and stored answers to a cloze have none. @param {HeldKey[]} parts */
const areAllWords = (parts) => parts.every(({ type }) => type === "short");

/**
 * @param {number} place
 * @param {string} entry
 */
export const tagged = (place, entry) => `${place}:${entry}`;

/**
 * One response for the whole, in which each entry is tagged with its part's place.
 * @param {SeveralKey} key
 * @param {string[][]} responses
 */
export function joined({ parts }, responses) {
  if (areAllWords(parts)) return responses.flat().length ? responses.map(([typed = ""]) => typed) : [];
  return responses.flatMap((response, place) => response.map((entry) => tagged(place, entry)));
}

/**
 * Each part's own response.
 * @param {SeveralKey} key
 * @param {string[]} response
 */
export function split({ parts }, response) {
  if (areAllWords(parts)) return parts.map((_, place) => response.slice(place, place + 1));
  const responses = parts.map(() => /** @type {string[]} */ ([]));
  for (const entry of response) {
    const [, place, own] = /^(\d+):(.*)$/s.exec(entry) ?? [];
    responses[Number(place)]?.push(own);
  }
  return responses;
}

/** What it earns as it is. Null if it is empty or cannot be read. @param {Mark | Invalid} mark */
export const earned = (mark) => ("score" in mark ? mark : (mark.partial ?? null));

/**
 * A part that is left empty earns nothing. One that cannot be read holds up the whole, at no cost.
 * @param {(type: string) => Grader} graderOf
 * @param {(part: HeldKey, mark: Mark, response: string[]) => number} fractionOf Of the part's points.
 * @returns {Grader}
 */
export function severalGrader(graderOf, fractionOf = (_, { score }) => score) {
  return {
    grade(/** @type {SeveralKey} */ key, response) {
      const responses = split(key, response);
      const marks = key.parts.map((part, place) => graderOf(part.type).grade(part.key, responses[place]));
      const isWorthNothing = key.parts.every(({ points }) => points === 0);
      let [sum, total] = [0, 0];
      for (const [place, part] of key.parts.entries()) {
        const [points, own] = [isWorthNothing ? 1 : (part.points ?? 1), earned(marks[place])];
        sum += own ? points * fractionOf(part, own, responses[place]) : 0;
        total += points;
      }
      const whole = { score: Math.max(0, sum / total), parts: marks.map((mark) => earned(mark)?.score === 1), marks };
      const unmarked = marks.flatMap((cause, place) => ("invalid" in cause ? [{ ...cause, place, cause }] : []));
      const inTheWay = unmarked.find(({ isEmpty }) => !isEmpty) ?? unmarked.find(({ partial }) => partial);
      if (inTheWay) return marks.some(earned) ? { ...inTheWay, partial: whole } : inTheWay;
      return unmarked.length === marks.length ? unmarked[0] : whole;
    },
    solve: (/** @type {SeveralKey} */ key) =>
      joined(
        key,
        key.parts.map((part) => graderOf(part.type).solve(part.key)),
      ),
  };
}
