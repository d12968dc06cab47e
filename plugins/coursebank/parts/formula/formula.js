import { one } from "../../web/core/dom.js";
import { verdictOf } from "../../web/core/grading.js";
import { loadLibrary } from "../../web/core/host.js";
import { untilLoaded } from "../../web/core/loading.js";
import { LANGUAGE, phrasebook } from "../../web/core/messages.js";
import { buttonOf } from "../../web/question/buttons.js";
import { flag, heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { numberMarks, withNumberMarks } from "../../web/typed/number-marks.js";
import { FORMULA_GRADER } from "./grade.js";
import { sayFormulaHint } from "./hints.js";
import { latexOf, termsIn } from "./reading/notation.js";
import { browserKatex, typesetTyped } from "../../web/typed/preview.js";
import { formulaReadings } from "./reading/readings.js";
import { tidied } from "./reading/signs.js";

const SYMBOLS_PER_ROW = 8;

const sayOfFormula = phrasebook({
  backspace: "Delete",
  left: "Move left",
  right: "Move right",
  hide: "Hide the keyboard",
  check: "Check",
});

/**
 * The question's own symbols, and the operations that the grader knows.
 * @param {import("./grade.js").FormulaKey} key
 */
function keyboardFor({ answer, symbols }) {
  const rowCount = Math.ceil(symbols.length / SYMBOLS_PER_ROW);
  const symbolRows = Array.from({ length: rowCount }, (_, row) =>
    symbols.slice(row * SYMBOLS_PER_ROW, (row + 1) * SYMBOLS_PER_ROW),
  );
  const keys = (/** @type {string} */ row) => row.split(" ");
  /** @type {(name: string, words: Parameters<typeof sayOfFormula>[0]) => object} */
  const action = (name, words) => ({ label: `[${name}]`, width: 1, tooltip: sayOfFormula(words) });
  return {
    // MathLive's menu of undo, redo and paste is only partly translated.
    displayEditToolbar: false,
    rows: [
      ...symbolRows.map((row) => row.map((latex) => ({ latex }))),
      ...(/[=<>≤≥≠]/.test(tidied(answer)) ? [keys("= < > \\le \\ge \\ne")] : []),
      [...keys("7 8 9"), { latex: "\\frac{#@}{#?}", class: "small" }, ...keys("( ) \\sqrt{#0} \\ln")],
      keys("4 5 6 \\cdot #@^{2} #@^{#?} e^{#?} |#0|"),
      [...keys("1 2 3 - \\pi \\max ,"), action("backspace", "backspace")],
      [
        ...keys("0 . \\% +"),
        action("left", "left"),
        action("right", "right"),
        action("hide-keyboard", "hide"),
        action("action", "check"),
      ],
    ],
  };
}

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function formulaControls(part) {
  const { element, answerKey, question } = part;
  const field = /** @type {HTMLInputElement} */ (one(element, "input.cb-field"));
  const preview = one(element, ".cb-preview > span");
  const toggle = one(element, ".cb-keyboard");
  const understood = () => latexOf(termsIn(formulaReadings(field.value, numberMarks())[0], answerKey.symbols));
  /** MathLive's editor, while it is open. @type {any} */
  let editor = null;

  async function showPreview() {
    const katex = field.value.trim() && (await browserKatex());
    preview.replaceChildren(katex ? typesetTyped(katex, `\\displaystyle ${understood()}`) : "");
  }

  field.addEventListener("input", () => {
    editor?.setValue(understood(), { silenceNotifications: true });
    showPreview();
  });
  // The first parse builds the parser's tables, which would otherwise hold up the first Check.
  const warmUp = () => FORMULA_GRADER.grade(answerKey, FORMULA_GRADER.solve(answerKey));
  field.addEventListener("focus", () => setTimeout(warmUp), { once: true });

  function closeKeyboard() {
    if (!editor) return;
    /** @type {any} */ (globalThis).mathVirtualKeyboard.hide();
    editor.remove();
    editor = null;
    toggle.ariaPressed = "false";
  }

  toggle.onclick = async () => {
    await untilLoaded(() => loadLibrary("mathlive/mathlive.min.js"), one(question, ".cb-status"));
    // An exam may have ended while it loaded.
    if (editor || question.isHandedIn) return closeKeyboard();
    const { MathfieldElement, mathVirtualKeyboard } = /** @type {any} */ (globalThis);
    toggle.ariaPressed = "true";
    // The page has KaTeX's fonts already, and nothing is to be fetched from elsewhere.
    Object.assign(MathfieldElement, {
      fontsDirectory: null,
      soundsDirectory: null,
      computeEngine: null,
      locale: LANGUAGE,
    });
    editor = new MathfieldElement();
    editor.setAttribute("aria-label", field.labels?.[0].textContent);
    preview.parentElement?.before(editor);
    // Shortcuts would turn symbols such as "in" or "PM" into signs.
    Object.assign(editor, {
      value: understood(),
      menuItems: [],
      inlineShortcuts: { sqrt: "\\sqrt{#?}", ln: "\\ln", "*": "\\cdot", "<=": "\\le", ">=": "\\ge" },
    });
    editor.addEventListener("input", () => {
      field.value = editor.getValue("latex-without-placeholders");
      showPreview();
    });
    editor.addEventListener("focus", () => (mathVirtualKeyboard.layouts = keyboardFor(answerKey)));
    mathVirtualKeyboard.layouts = keyboardFor(answerKey);
    // The keyboard's own Enter key. A physical one is handled with the question's other keys.
    editor.addEventListener("beforeinput", (/** @type {InputEvent} */ { inputType }) => {
      if (inputType !== "insertLineBreak") return;
      mathVirtualKeyboard.hide();
      buttonOf(question, "check").click();
    });
    editor.focus();
    mathVirtualKeyboard.show({ animate: false });
    editor.scrollIntoView({ block: "start" });
  };

  return {
    read: () => withNumberMarks(part, field.value),
    write([typed = ""]) {
      field.value = typed;
      editor?.setValue(understood(), { silenceNotifications: true });
      showPreview();
    },
    items: () => ({}),
    showMark({ score }) {
      flag(one(element, ".cb-typed"), verdictOf(score));
      return [];
    },
    showSolution: () => heldBack(element, "solution"),
    close() {
      closeKeyboard();
      field.readOnly = true;
    },
  };
}

// Stored answers are marked again as the page opens, so the parser must be there first.
untilLoaded(() => loadLibrary("compute-engine/latex-syntax.js")).then(() => {
  addType("formula", FORMULA_GRADER, formulaControls, sayFormulaHint);
});
