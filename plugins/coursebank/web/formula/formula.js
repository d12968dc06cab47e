import { loadScript, one } from "../core/dom.js";
import { verdictOf } from "../core/grading.js";
import { LANGUAGE } from "../core/messages.js";
import { siteUrl } from "../core/store.js";
import { flag, heldBack } from "../question/controls.js";
import { sayFormatHint } from "../question/format-hints.js";
import { addType } from "../question/question.js";
import { numberMarks, withNumberMarks } from "../typed/number-marks.js";
import { FORMULA_GRADER } from "./grade.js";
import { latexOf, termsIn } from "./notation.js";
import { browserKatex, typesetTyped } from "./preview.js";
import { formulaReadings } from "./readings.js";

const SYMBOLS_PER_ROW = 8;

/**
 * The question's own symbols, and the operations that the grader knows.
 * @param {string[]} symbols
 */
function keyboardFor(symbols) {
  const rowCount = Math.ceil(symbols.length / SYMBOLS_PER_ROW);
  const symbolRows = Array.from({ length: rowCount }, (_, row) =>
    symbols.slice(row * SYMBOLS_PER_ROW, (row + 1) * SYMBOLS_PER_ROW),
  );
  const keys = (/** @type {string} */ row) => row.split(" ");
  return {
    rows: [
      ...symbolRows.map((row) => row.map((latex) => ({ latex }))),
      keys("7 8 9 \\frac{#@}{#?} ( ) \\sqrt{#0} \\ln"),
      keys("4 5 6 \\cdot #@^{2} #@^{#?} e^{#?} |#0|"),
      [...keys("1 2 3 - \\pi \\max ,"), { label: "[backspace]", width: 1 }],
      [...keys("0 . \\% + [left] [right]"), { label: "[hide-keyboard]", width: 1 }, { label: "[action]", width: 1 }],
    ],
  };
}

/** @type {import("../question/controls.js").ControlsMaker} */
function formulaControls(question) {
  const field = /** @type {HTMLInputElement} */ (one(question, "input.cb-field"));
  const preview = one(question, ".cb-preview > span");
  const toggle = one(question, ".cb-keyboard");
  const understood = () => latexOf(termsIn(formulaReadings(field.value, numberMarks())[0], question.answerKey.symbols));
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
  field.addEventListener("focus", () => setTimeout(() => question.current.score(question.current.solution)), {
    once: true,
  });

  toggle.onclick = async () => {
    await loadScript(siteUrl("assets/coursebank/mathlive/mathlive.min.js"));
    const { MathfieldElement, mathVirtualKeyboard } = /** @type {any} */ (globalThis);
    toggle.ariaPressed = String(!editor);
    if (editor) {
      mathVirtualKeyboard.hide();
      editor.remove();
      editor = null;
      return;
    }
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
      inlineShortcuts: { sqrt: "\\sqrt{#?}", ln: "\\ln", "*": "\\cdot" },
    });
    editor.addEventListener("input", () => {
      field.value = editor.getValue("latex-without-placeholders");
      showPreview();
    });
    editor.addEventListener("focus", () => (mathVirtualKeyboard.layouts = keyboardFor(question.answerKey.symbols)));
    mathVirtualKeyboard.layouts = keyboardFor(question.answerKey.symbols);
    // The keyboard's own Enter key. A physical one is handled with the question's other keys.
    editor.addEventListener("beforeinput", (/** @type {InputEvent} */ { inputType }) => {
      if (inputType !== "insertLineBreak") return;
      mathVirtualKeyboard.hide();
      one(question, "[data-action=check]").click();
    });
    editor.focus();
    mathVirtualKeyboard.show({ animate: false });
    editor.scrollIntoView({ block: "start" });
  };

  return {
    read: () => withNumberMarks(question, field.value),
    write([typed = ""]) {
      field.value = typed;
      editor?.setValue(understood(), { silenceNotifications: true });
      showPreview();
    },
    items: () => ({}),
    showMark({ score }) {
      flag(one(question, ".cb-typed"), verdictOf(score));
      return [];
    },
    showSolution: () => heldBack(question, "solution"),
  };
}

// Stored answers are marked again as the page opens, so the parser must be there first.
loadScript(siteUrl("assets/coursebank/compute-engine/latex-syntax.js")).then(() => {
  addType("formula", FORMULA_GRADER, formulaControls, sayFormatHint);
});
