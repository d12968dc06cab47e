import assert from "node:assert/strict";
import { test } from "node:test";
import { CHOICE_GRADER } from "#parts/choice/grade.js";
import { MATCH_GRADER } from "#parts/match/grade.js";
import { NUMERIC_GRADER } from "#parts/numeric/grade.js";
import { csvOf } from "#web/class/csv.js";
import { latestByName, readSubmission } from "#web/class/files.js";
import { examColumns, marked } from "#web/class/gradebook.js";
import { Marker } from "#web/class/marking.js";
import { questionFigures } from "#web/class/statistics.js";
import { attempted, carriedOver } from "#web/core/edits.js";
import { blankAnswer } from "#web/core/records.js";
import { severalGrader } from "#web/several/grade.js";
import { checkTable } from "./support.js";

const formOf = (type, grader, answerKey, keys, more) => ({
  ...{ type, grader, answerKey, items: new Set(keys), traits: "t.a", text: "Which?", variant: "" },
  ...more,
});
const choice = (weights, more) => formOf("choice", CHOICE_GRADER, { weights }, ["a", "b", "c"], more);
const numberKey = (value) => ({ answers: [{ value, low: value, high: value, weight: 100 }], unit: "" });
const numeric = (value, more) => formOf("numeric", NUMERIC_GRADER, numberKey(value), [], more);

/** What the learner's page stores. */
function answered(form, response, before) {
  const current = {
    ...form,
    items: Object.fromEntries([...form.items].map((key) => [key, key])),
    solution: form.grader.solve(form.answerKey),
    score: (given) => form.grader.grade(form.answerKey, given).score ?? null,
    work: () => [],
  };
  return attempted(before ? carriedOver(before, current) : blankAnswer(), response, current);
}

test("the counted response is marked again, unless it is unknown or the question has changed", () => {
  const asked = choice({ a: 100 });
  const [right, wrong] = [answered(asked, ["a"]), answered(asked, ["b"])];
  const [two, three] = [numeric("2", { variant: "x" }), numeric("3", { variant: "y", text: "And now?" })];
  const rewritten = numeric("7", { traits: "u.b", text: "Another question" });
  const outcome = (answer, forms, usesNewKeys) => {
    const result = new Marker(forms).result(answer, usesNewKeys);
    return result && `${result.score} ${result.basis}`;
  };
  checkTable(outcome, [
    [{ ...wrong, first: 1, score: 1 }, [asked], false, "0 marked"],
    [answered(asked, ["a"], wrong), [asked], false, "0 marked"],
    [wrong, [choice({ a: 100, b: 100 })], false, "1 marked"],
    [{ ...right, counted: undefined }, [asked], false, "1 marked"],
    [{ ...wrong, counted: undefined, attempts: 2, first: 1 }, [asked], false, "1 unknown"],
    [{ ...right, counted: null, first: 0 }, [asked], false, "0 unknown"],
    [{ ...right, counted: { response: 7 } }, [asked], false, "1 unknown"],
    [{ ...right, first: null }, [asked], false, null],
    [right, [choice({ b: 100 })], false, "1 rekeyed"],
    [right, [choice({ b: 100 })], true, "0 marked"],
    [wrong, [choice({ b: 100 })], true, "1 marked"],
    [right, [choice({ b: 100 }, { traits: "u.a", text: "Which is not?" })], true, "1 changed"],
    [right, [choice({ b: 100 }, { items: new Set(["b", "c"]) })], true, "1 changed"],
    [
      answered(three, ["9"], {
        ...answered(two, ["2"]),
        variant: "y",
        text: three.text,
        solution: ["3"],
        checked: false,
      }),
      [three, two],
      false,
      "1 marked",
    ],
    [answered(two, ["2"]), [three], false, "1 changed"],
    [answered(rewritten, ["1"], answered(numeric("2"), ["2"])), [rewritten], true, "1 changed"],
  ]);
});

test("a mistake in one part or pair is counted whatever is beside it", () => {
  const grader = severalGrader((type) => ({ numeric: NUMERIC_GRADER, label: MATCH_GRADER })[type]);
  const parts = [
    { type: "numeric", key: numberKey("2") },
    { type: "label", key: { pairs: { p: "x", q: "y" } } },
  ];
  const form = formOf("parts", grader, { parts }, ["p", "q", "x", "y"]);
  const marker = new Marker([form]);
  const learners = ["x", "y"].map((pick) => {
    const results = new Map([["#q", marker.result(answered(form, ["0:5", "1:p", "1:x", "1:q", `1:${pick}`]))]]);
    return { name: pick, results, shown: results };
  });
  const [{ mistakes, success, discrimination }] = questionFigures(learners);
  assert.deepEqual([success, discrimination], [0.375, null]);
  assert.deepEqual(mistakes, [
    { wording: ["(a) ", "5"], variant: "", count: 2 },
    { wording: ["(b) ", { item: "q" }, " → ", { item: "x" }], variant: "", count: 1 },
  ]);
});

test("a question whose keyed answer nobody gives comes first, with nothing to correlate", () => {
  const form = choice({ a: 100 });
  const resultOf = (pick) => new Marker([form]).result(answered(form, [pick]));
  const learners = ["aab", "aab", "abb", "bab", "ccb", "ccb"].map((picks) => {
    const results = new Map([...picks].map((pick, at) => [`#${at}`, resultOf(pick)]));
    return { name: picks, results, shown: results };
  });
  const suspects = questionFigures(learners).map(({ key, isSuspect }) => isSuspect && key);
  assert.deepEqual(suspects, ["#2", false, false]);
});

const COURSE = { title: "Maps", traits: new Map([["#q", "t.a"]]) };
const ANSWER = { ...answered(choice({ a: 100 }), ["a"]), at: 5 };
const fileOf = (entries, about) => JSON.stringify({ format: "coursebank-progress", version: 1, entries, ...about });

test("a file is read, or refused with its reason", () => {
  const outcome = (text) => {
    const read = readSubmission("Ada L.json", text, COURSE);
    return typeof read === "string" ? read : [read.name, read.at, ...read.answers.keys(), read.damaged].join();
  };
  const other = { ...ANSWER, traits: "z.z" };
  checkTable(outcome, [
    [fileOf({ "answer:#q": ANSWER }), "Ada L,5,#q,0"],
    [fileOf({ "answer:#old": ANSWER, "answer:#x": 3 }, { name: " Bo ", at: 9, course: "Maps" }), "Bo,9,#q,1"],
    [fileOf({ "answer:#q": ANSWER }, { name: {}, at: 1e300, course: "Old title" }), "Ada L,5,#q,0"],
    [fileOf({ "answer:#q": other }, { course: "Maps" }), "Ada L,5,#q,0"],
    [fileOf({ "answer:#q": other }, { course: "Birds" }), "otherCourse"],
    [fileOf({ "answer:#q": other }), "otherCourse"],
    [fileOf({ "answer:#q": ANSWER }, { version: 2 }), "tooNew"],
    [fileOf({ "answer:#q": null }), "notProgress"],
    [fileOf({ "answer:#q": ANSWER }).slice(0, -9), "notProgress"],
    ["null", "notProgress"],
  ]);
});

test("of two files from one name the later counts, in any order", () => {
  const [early, late] = [
    { name: "josé  ruiz", at: 1, file: "a" },
    { name: "Jose\u0301 Ruiz", at: 2, file: "b" },
  ];
  assert.deepEqual(latestByName([late, early, late]), { counted: [late], replaced: [early] });
});

test("an exam has a column if it was handed in or shared, and counts only once finished", () => {
  const sat = (name, answer, finished = true) => ({
    [`exam:${name}`]: { query: "", deadline: 0, finished, at: 1 },
    [`draft:${name}:#q`]: answer,
  });
  const skipped = { ...ANSWER, first: null };
  const submissions = [
    fileOf({ ...sat("set", ANSWER), ...sat("shared", skipped), ...sat("open", ANSWER, false) }, { exam: "set" }),
    fileOf({ ...sat("shared", ANSWER), ...sat("own", ANSWER) }),
  ].map((text) => readSubmission("a.json", text, COURSE));
  const marker = new Marker([choice({ a: 100 })]);
  const learners = submissions.map((each) => marked(each, (_, answer) => marker.result(answer)));
  assert.deepEqual(
    examColumns(submissions).map(({ id, scoreOf }) => [id, ...learners.map(scoreOf)]),
    [
      ["exam:set", 1, null],
      ["exam:shared", 0, 1],
      ["exams", null, 1],
    ],
  );
});

test("a finished exam keeps the scores of deleted questions, and counts no question twice", () => {
  const scoreWith = (query, answer) => {
    const exam = { query, deadline: 0, finished: true, at: 1 };
    const wrong = answered(choice({ a: 100 }), ["b"]);
    const entries = { "exam:e": exam, "draft:e:#q": wrong, "draft:e:#x": { ...answer, traits: "y.z" } };
    const submission = readSubmission("a.json", fileOf(entries), COURSE);
    const learner = marked(submission, (_, own) => new Marker([choice({ a: 100 })]).result(own));
    return examColumns([submission])[0].scoreOf(learner);
  };
  checkTable(scoreWith, [
    ["exam=%23q&exam=%23x", ANSWER, 0.5],
    ["exam=%23q&exam=%23x", { ...ANSWER, checked: false }, 0],
    ["exam=%23q", ANSWER, 0],
  ]);
});

test("no text in a CSV starts a formula, whichever separator the spreadsheet expects", () => {
  checkTable(
    (row, hasDecimalComma) => csvOf([row], hasDecimalComma).slice(1, -2),
    [
      [["=1+1", "+1", "-1", "@a", "\t=1"], false, `"'=1+1","'+1","'-1","'@a","'\t=1"`],
      [["a;=1", "a\n=1", 'Ada "A-B", Jr'], false, `"a;'=1","a\n'=1","Ada ""A-B"", Jr"`],
      [[200 / 3, null, 0], false, "66.67,,0"],
      [["a,=1", 0.5], true, `"a,'=1";0,5`],
    ],
  );
});

test("a response that no page could give keeps its stored score", () => {
  const asked = choice({ a: 100 });
  const answer = { ...answered(asked, ["b"]), counted: { response: ["constructor"], items: {}, variant: "" } };
  assert.equal(new Marker([asked]).result(answer, false).score, 0);
});
