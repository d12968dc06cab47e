import { all, make, one, saveAs, wordsOf } from "../../web/core/dom.js";
import { phrasebook } from "../../web/core/messages.js";
import { buttonOf } from "../../web/question/buttons.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { sayOfTyping } from "../../web/typed/hints.js";
import { Editor } from "./editor.js";
import { CODE_GRADER } from "./grade.js";
import { runPython, stopPython } from "./python.js";

const sayOfCode = phrasebook({
  loading: "Starting Python…",
  slow: "Python is taking a long time to download. Keep waiting, or press Stop and try again.",
  running: "Running…",
  silent: "It ran, and printed nothing. Use print() to see a value, or Check to run the tests.",
  stopped: "Stopped.",
  tooLong: "Stopped after {seconds} seconds. Look for a loop that never ends.",
  crashed: "Python ran out of memory or crashed. It starts afresh on the next run.",
  fromFile:
    "A page that is opened as a file cannot run Python. Download the task with its tests, and run it on your computer.",
  cannotLoad:
    "Python could not be downloaded or started. Try again, or download the task with its tests, and run it on your computer.",
  unloaded:
    "Python could not load the package {name}. This does not count as an attempt. Check the name and your connection, or download the task.",
  wasReset: "The starter is back. Undo brings back your code.",
  testsPassed: "Tests passed: {passed} of {count}.",
  testsInFile: "The tests. Run this file with Python: if it reports no error, they pass.",
});

/**
 * The task as a script: its text, the learner's code and the tests.
 * @param {import("../../web/question/controls.js").Part} part
 * @param {string} code
 */
function asScript({ element, question, answerKey }, code) {
  const comment = (/** @type {string} */ text) => text.replace(/(.{1,96}|\S+)(?: |$)/g, "# $1\n");
  const { tests, labels } = /** @type {import("./grade.js").CodeKey} */ (answerKey);
  const paragraphs = [...new Set([question, element])].flatMap((asking) => {
    const stem = one(asking, ".cb-stem");
    const blocks = all(stem, ":scope > :is(p, div), li");
    return blocks.length ? blocks : [stem];
  });
  const credit = question.querySelector(".cb-credit") ?? document.querySelector(".cb-footer .cb-credit");
  const addresses = [...(credit?.querySelectorAll("a") ?? [])].map((link) => link.href);
  return [
    paragraphs
      .flatMap((part) =>
        (part.querySelector("pre") ? (part.textContent ?? "").split("\n") : [wordsOf(part)]).map(comment),
      )
      .join("") + (credit ? comment([wordsOf(credit), ...addresses].join(" ")) : ""),
    `${code.trimEnd()}\n\n`,
    comment(sayOfCode("testsInFile")) + tests,
    ...labels.filter((label) => tests.includes(`def ${label}(`)).map((name) => `${name}()\n`),
  ].join("\n");
}

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function codeControls(part) {
  const { element, question } = part;
  /** @type {import("./grade.js").CodeKey} */
  const task = part.answerKey;
  const editor = new Editor(one(element, ".cb-editor"));
  const [output, note] = [one(element, ".cb-console pre"), one(element, ".cb-console p")];
  const button = (/** @type {string} */ name) => one(element, `[data-code=${name}]`);
  /** The last response that was tested. @type {string[]} */
  let tested = [];
  let isRunning = false;
  // Otherwise no other part could be checked without Python.
  const isLeftOut = () => element !== question && editor.field.value === editor.field.defaultValue;

  /** @param {boolean} is */
  function setRunning(is) {
    isRunning = is;
    button("stop").ariaDisabled = is ? null : "true";
    for (const other of [button("run"), buttonOf(question, "check")]) other.ariaDisabled = is ? "true" : null;
  }

  /** @param {Node | string} content */
  function print(content) {
    output.hidden = false;
    output.append(content);
  }

  /**
   * Returns whether it ran to its end.
   * @param {string} tests
   */
  async function run(tests) {
    if (isRunning) return false;
    const code = editor.field.value;
    setRunning(true);
    output.replaceChildren();
    output.hidden = true;
    note.textContent = sayOfCode("loading");
    const onStart = () => (note.textContent = sayOfCode("running"));
    const onSlow = () => {
      note.textContent = sayOfCode("slow");
      button("save").hidden = false;
    };
    const outcome = await runPython(task, { code, tests }, { onSlow, onStart, onPrint: print });
    setRunning(false);
    if (typeof outcome === "string") {
      if (outcome === "fromFile" || outcome === "cannotLoad") button("save").hidden = false;
      note.textContent = sayOfCode(outcome, { seconds: task.seconds });
      return false;
    }
    button("save").hidden = !outcome.unloaded;
    if (outcome.unloaded) {
      note.textContent = sayOfCode("unloaded", { name: outcome.unloaded });
      return false;
    }
    if (outcome.error) print(make("span", "cb-traceback", outcome.error));
    note.textContent = output.hidden && !tests ? sayOfCode("silent") : "";
    if (tests) tested = [code, task.version, ...(outcome.results ?? [])];
    // What was typed in the meantime has not been tested.
    return code === editor.field.value;
  }

  button("run").onclick = () => run("");
  button("stop").onclick = () => isRunning && stopPython();
  button("save").onclick = () =>
    saveAs(`${question.id.replace(/^q-/, "").replace(/\W/g, "_")}.py`, asScript(part, editor.field.value));
  button("reset").onclick = () => {
    editor.reset();
    note.textContent = sayOfCode("wasReset");
  };
  if (location.protocol === "file:") {
    element.querySelector(".cb-host")?.remove();
    run("");
  }

  return {
    read: () => (isLeftOut() ? [] : tested[0] === editor.field.value ? tested : [editor.field.value]),
    write(response) {
      tested = response;
      editor.set(response[0] ?? editor.field.defaultValue);
    },
    unmarked: ([code]) => (code === undefined || code === editor.field.defaultValue ? [] : [code]),
    prepare: async () => isLeftOut() || !editor.field.value.trim() || run(task.tests),
    items: () => ({}),
    showMark({ parts = [] }) {
      const rows = parts.map((hasPassed, at) => {
        const why = hasPassed ? "" : make("pre", "", tested[at + 2]);
        const row = make("li", "cb-row", make("div", "cb-wording", make("code", "", task.labels[at]), why));
        flag(row, hasPassed ? "correct" : "incorrect");
        return row;
      });
      const counts = { passed: parts.filter(Boolean).length, count: parts.length };
      return [make("p", "", sayOfCode("testsPassed", counts)), make("ul", "cb-rows cb-tests", ...rows)];
    },
    showSolution: () => heldBack(element, "solution"),
  };
}

addType(
  "code",
  CODE_GRADER,
  codeControls,
  phrasebook({ notPython: "Python cannot read this code. The output above says where." }, sayOfTyping),
);
