/** Takes a response apart, so that the same mistake is counted as one whatever else was entered beside it. */

import { earned, split } from "../several/grade.js";

/**
 * @typedef {import("../core/grading.js").Mark} Mark
 *
 * Text as it was typed, or the key of something that was picked.
 * @typedef {(string | {item: string})[]} Wording
 *
 * What was given for one blank, pair or part.
 * @typedef {object} Piece
 * @property {Wording} wording
 * @property {boolean} isRight
 * @property {string} [written] The whole of an essay or program, which is read and not counted.
 * @property {boolean} [isCode]
 */

/**
 * @param {string[]} keys
 * @param {string} separator
 * @returns {Wording}
 */
const listed = (keys, separator) => keys.flatMap((item, at) => (at ? [separator, { item }] : [{ item }]));

/**
 * @param {string} type
 * @param {any} key What the type's grader marks by.
 * @param {string[]} response
 * @param {Mark | null} mark
 * @returns {Piece[]}
 */
export function piecesOf(type, key, response, mark) {
  const [isRight, [first = ""]] = [mark?.score === 1, response];
  if (key.parts) {
    const marks = /** @type {import("../several/grade.js").SeveralMark | null} */ (mark)?.marks;
    return split(key, response).flatMap((own, place, { length }) => {
      const name = length === 1 ? [] : [type === "parts" ? `(${(place + 10).toString(36)}) ` : `[${place + 1}] `];
      const pieces = piecesOf(key.parts[place].type, key.parts[place].key, own, marks ? earned(marks[place]) : null);
      return pieces.map((piece) => ({ ...piece, wording: [...name, ...piece.wording] }));
    });
  }
  if (!first.trim()) return [];
  if (type === "explain" || type === "code") return [{ wording: [], isRight, written: first, isCode: type === "code" }];
  if (key.weights) return [{ wording: listed([...response].sort(), "; "), isRight }];
  if (key.order) return [{ wording: listed(response, " → "), isRight }];
  if (!key.pairs) return [{ wording: [first.trim().replace(/\s+/g, " ")], isRight }];
  return response.flatMap((partner, at) =>
    at % 2 && partner
      ? [{ wording: listed([response[at - 1], partner], " → "), isRight: mark?.parts?.[(at - 1) / 2] ?? isRight }]
      : [],
  );
}
