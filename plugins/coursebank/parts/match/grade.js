import { byParts, wordingOf } from "../../web/core/scoring.js";

/** @typedef {{pairs: Record<string, string>}} MatchKey */

// The response holds each item's key, followed by its partner's.
/** @type {import("../../web/core/grading.js").Grader} */
export const MATCH_GRADER = {
  grade(/** @type {MatchKey} */ { pairs }, response) {
    const items = response.filter((_, index) => index % 2 === 0);
    const filled = response.filter((entry, index) => index % 2 && entry).length;
    if (!filled) return { invalid: "matchAll", isEmpty: true };
    // Items with the same wording may take each other's partners, but each partner counts once.
    const open = Object.entries(pairs);
    const parts = open
      .map((_, row) => row)
      .map((row) => {
        const at = open.findIndex(
          ([left, right]) => wordingOf(left) === wordingOf(items[row]) && right === response[2 * row + 1],
        );
        return at >= 0 && !!open.splice(at, 1);
      });
    return filled < parts.length ? { invalid: "matchAll", isEmpty: true, partial: byParts(parts) } : byParts(parts);
  },
  solve: (/** @type {MatchKey} */ { pairs }) => Object.entries(pairs).flat(),
};
