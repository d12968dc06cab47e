/**
 * @typedef {object} CodeKey
 * @property {string} tests
 * @property {string} version A digest of the tests.
 * @property {string[]} labels What is shown of each test.
 * @property {string[]} asksFor The built-in names that the learner is to define anew.
 * @property {string} runtime
 * @property {string} worker
 * @property {number} seconds
 */

// Stands for the version in the response that earns the most, which therefore outlasts any edit to the tests.
const SOLVED = "solved";

// The response holds the code and, once it has been tested, the tests' version and why each failed, or "".
/** @type {import("../../web/core/grading.js").Grader} */
export const CODE_GRADER = {
  grade(/** @type {CodeKey} */ { version, labels }, [code = "", testedBy, ...failures]) {
    if (testedBy === SOLVED) return { score: 1 };
    if (!code.trim()) return { invalid: "typeOne", isEmpty: true };
    if (testedBy !== version || failures.length !== labels.length) return { invalid: "notPython" };
    const parts = failures.map((failure) => !failure);
    return { score: Number(parts.every(Boolean)), parts };
  },
  solve: () => ["", SOLVED],
};
