import { all, one, wordsOf } from "../../web/core/dom.js";
import { phrasebook } from "../../web/core/messages.js";
import { heldBack } from "../../web/question/controls.js";
import { addType } from "../../web/question/question.js";
import { sayOfTyping } from "../../web/typed/hints.js";
import { browserKatex, typesetTyped } from "../../web/typed/preview.js";
import { EXPLAIN_GRADER } from "./grade.js";

const TYPED_MATH = /\$\$([^$]+)\$\$|\\\((.+?)\\\)|\\\[(.+?)\\\]|\$([^\s$](?:[^$\n]*[^\s$(])?)\$(?!\d)/g;

const sayOfLength = phrasebook({ characters: "Characters: {count}", charactersOf: "{typed} / {count} characters" });

/**
 * Shows the text with its math typeset, if it has any.
 * @param {HTMLTextAreaElement} essay
 * @param {HTMLElement} preview
 */
async function previewEssay(essay, preview) {
  const katex = essay.value.search(TYPED_MATH) >= 0 && (await browserKatex());
  // Each formula leaves its four groups among the parts, of which one is set.
  const parts = katex ? essay.value.split(TYPED_MATH) : [];
  preview.hidden = parts.length < 2;
  one(preview, "span").replaceChildren(
    ...parts.map((part = "", index) => (index % 5 && part ? typesetTyped(katex, part) : part)),
  );
}

/** @type {import("../../web/question/controls.js").ControlsMaker} */
function explainControls({ element, question }) {
  const essay = /** @type {HTMLTextAreaElement} */ (one(element, ".cb-essay"));
  const counter = one(element, ".cb-count");
  const ownMark = one(element, ".cb-own-mark");
  const points = /** @type {HTMLInputElement[]} */ (all(ownMark, ".cb-option > input"));

  function describe() {
    const [typed, limit] = [essay.value.length, Number(counter.dataset.limit)];
    counter.textContent = sayOfLength(limit ? "charactersOf" : "characters", { typed, count: limit || typed });
    previewEssay(essay, one(element, ".cb-preview"));
  }
  describe();
  essay.addEventListener("input", describe);

  return {
    read: () => [essay.value, ...points.filter((point) => point.checked).map((point) => point.value)],
    write([text = "", ...ticked]) {
      essay.value = text;
      for (const point of points) point.checked = ticked.includes(point.value);
      describe();
    },
    items: () => Object.fromEntries(points.map((point) => [point.value, wordsOf(point.labels?.[0] ?? point)])),
    work: (response) => response.slice(0, 1),
    showMark: () => [],
    showSolution: () => heldBack(element, "solution"),
    showStage(stage) {
      ownMark.hidden = stage === "writing";
      // What is marked is what was written before the model answer was seen.
      essay.readOnly = stage === "comparing";
      one(question, "[data-action=show]").hidden = stage !== "writing";
    },
  };
}

addType("explain", EXPLAIN_GRADER, explainControls, sayOfTyping);
