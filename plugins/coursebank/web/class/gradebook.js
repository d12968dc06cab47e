/** Learners by lessons and exams. */

/**
 * @typedef {import("./files.js").Submission} Submission
 * @typedef {import("./marking.js").Result} Result
 * @typedef {Map<string, Result>} Results By the questions' keys.
 * @typedef {{name: string, at: number, results: Results, exams: Map<string, Results>, gone: Map<string, number[]>}} Learner
 *
 * @typedef {object} Column
 * @property {string} id
 * @property {"lesson" | "exam" | "otherExams"} kind
 * @property {string} title Empty but for a lesson.
 * @property {string} url
 * @property {(learner: Learner) => [string, Result][]} resultsOf
 * @property {(learner: Learner) => number | null} scoreOf From 0 to 1, or null where they answered nothing.
 */

/** What a question earns in an exam where it was left out. @type {Result} */
const LEFT_OUT = { score: 0, basis: "marked", differs: false, pieces: [], variant: "" };

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number[]} numbers */
export const mean = (numbers) => (numbers.length ? sum(numbers) / numbers.length : null);

/**
 * @param {Submission} submission
 * @param {(key: string, answer: import("../core/records.js").Answer) => Result | null} resultOf
 * @returns {Learner}
 */
export function marked({ name, at, answers, exams }, resultOf) {
  /** @type {(sheet: Submission["answers"], blank?: Result) => Results} */
  const resultsIn = (sheet, blank) => {
    const results = new Map();
    for (const [key, answer] of sheet) {
      const result = resultOf(key, answer) ?? blank;
      if (result) results.set(key, result);
    }
    return results;
  };
  const papers = new Map(exams.map((exam) => [exam.name, resultsIn(exam.answers, LEFT_OUT)]));
  return {
    name,
    at,
    results: resultsIn(answers),
    exams: papers,
    gone: new Map(exams.map((exam) => [exam.name, exam.gone])),
  };
}

/**
 * One result for each question that they met: the lesson's, or else that of their earliest exam.
 * @param {Learner} learner
 * @returns {Results}
 */
export function everyResult({ results, exams }) {
  return new Map([...[...exams.values()].reverse().flatMap((paper) => [...paper]), ...results]);
}

/**
 * @param {Iterable<[string, Result]>} results
 * @param {import("../core/course.js").CourseIndex} index
 */
export function pointsIn(results, { questions }) {
  return sum([...results].map(([key, { score }]) => score * questions[key][0]));
}

/**
 * The lessons that anyone has answered, scored as a lab is.
 * @param {Learner[]} learners
 * @param {import("../core/course.js").CourseIndex} index
 * @returns {Column[]}
 */
export function lessonColumns(learners, index) {
  const answered = new Set(learners.flatMap(({ results }) => [...results.keys()]));
  const lessons = index.pages.filter(({ isLesson, keys }) => isLesson && keys.some((key) => answered.has(key)));
  return lessons.map(({ id, title, url, keys }) => {
    const possible = sum(keys.map((key) => index.questions[key][0]));
    /** @type {Column["resultsOf"]} */
    const resultsOf = ({ results }) =>
      keys.filter((key) => results.has(key)).map((key) => [key, /** @type {Result} */ (results.get(key))]);
    /** @type {Column["scoreOf"]} */
    const scoreOf = (learner) => {
      const results = resultsOf(learner);
      return results.length && possible ? pointsIn(results, index) / possible : null;
    };
    return { id: `lesson:${id}`, kind: "lesson", title, url, resultsOf, scoreOf };
  });
}

/**
 * An exam has a column if it was handed in from its results, or if its link was shared. The exams that learners drew
 * for their own practice could be thousands, and share one. Every question in an exam weighs the same.
 * @param {Submission[]} submissions
 * @returns {Column[]}
 */
export function examColumns(submissions) {
  const sittings = submissions.flatMap(({ exams, exam }) => exams.map(({ name, at }) => ({ name, at, exam })));
  /** @type {Map<string, boolean>} */
  const isSet = new Map();
  for (const { name, exam } of sittings.sort((left, right) => left.at - right.at))
    isSet.set(name, isSet.has(name) || exam === name);
  /** @type {(id: string, kind: Column["kind"], takes: (name: string) => boolean) => Column} */
  const column = (id, kind, takes) => {
    /** @type {Column["resultsOf"]} */
    const resultsOf = ({ exams }) => [...exams].flatMap(([name, results]) => (takes(name) ? [...results] : []));
    /** @type {Column["scoreOf"]} */
    const scoreOf = (learner) =>
      mean([
        ...resultsOf(learner).map(([, { score }]) => score),
        ...[...learner.gone].flatMap(([name, scores]) => (takes(name) ? scores : [])),
      ]);
    return { id, kind, title: "", url: "", resultsOf, scoreOf };
  };
  const set = [...isSet.keys()].filter((name) => isSet.get(name));
  return [
    ...set.map((name) => column(`exam:${name}`, "exam", (other) => other === name)),
    ...(set.length < isSet.size ? [column("exams", "otherExams", (name) => !isSet.get(name))] : []),
  ];
}
