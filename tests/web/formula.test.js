import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { examineAnswer, FORMULA_GRADER } from "#parts/formula/grade.js";
import { checkAnyEntry, checkTable, outcome, randomFrom, runLibrary, RUNS } from "./support.js";

runLibrary("compute-engine/latex-syntax.js");
const KEY = { answer: "x^2 + y", symbols: ["x", "y"] };
const markOf = (entry) => outcome(FORMULA_GRADER, KEY, entry);

const marks = parse(readFileSync(new URL("formula_marks.yml", import.meta.url), "utf8"), { schema: "failsafe" });
for (const { answer, symbols = [], right = [], wrong = [], asked = [] } of marks) {
  test(`each entry for ${answer} gets the mark that it deserves`, () => {
    const found = examineAnswer(answer, symbols);
    assert.equal(found.fault, undefined);
    const rows = [
      [[answer, ...right], 1],
      [wrong, 0],
      [asked, undefined],
    ].flatMap(([entries, score]) => entries.map((entry) => [entry, score]));
    checkTable((entry) => FORMULA_GRADER.grade({ answer, symbols: found.symbols }, [entry]).score, rows);
  });
}

test("an answer that cannot be marked is refused", () => {
  const faults = {
    noSolutions: ["sin^2 x + cos^2 x = 1", "(x+1)^2 = x^2+2x+1", "1 + 1 = 2", "x^2 + 1 > 0"],
    function: ["S N(d_1)", "x\\frac{dy}{dx} + y = 0", "1 - \\Phi(z)"],
    oneRelation: ["a = b = c", "x = 2, y = 3", "1 < x > 0"],
    notAFormula: ["x = \\pm 2", "\\sqrt{-1}", "y \\approx x", "(1, 2)", "[0, 1]", "x ="],
    ambiguous: ["1/2x", "e^-2x"],
  };
  const rows = Object.entries(faults).flatMap(([fault, answers]) => answers.map((answer) => [answer, fault]));
  checkTable((answer) => examineAnswer(answer, []).fault, rows);
});

test("equivalent formulas are right, and near misses wrong", () => {
  const questions = [
    [
      "\\frac{2PR}{P + R}",
      "P R",
      {
        1: [
          "2*P*R/(P+R)",
          "2/(1/P+1/R)",
          "F_1 = 2\\frac{R\\cdot P}{R+P}",
          "$2PR(P+R)^{-1}$",
          "2/(P+R)*P*R",
          "2PR/sqrt((P+R)^2)",
          "-2PR/-(P+R)",
          "2PR/|P+R|",
        ],
        0: [
          "2PR/(P-R)",
          "(P+R)/(2PR)",
          "PR/(P+R)",
          "2PR/P+R",
          "-2PR/(P+R)",
          "2.0001PR/(P+R)",
          "9^(9^(9^9)) + 10000000!",
        ],
        notAFormula: ["2PR/(P+", "\\frac{P}{}", "P+", "\\int P", "(".repeat(900), "P,R"],
        unknownSymbol: ["2pr/(p+r)", "abc", "alert(1)"],
        ambiguous: ["1/2 P", "2/(P+R)PR", "2/P^2R", "1/sqrt(P)R"],
      },
    ],
    [
      "P(1+r)^n",
      "P r n",
      {
        1: ["\\left(1+r\\right)^{n}P", "P*exp(n*ln(1+r))", "P(r+1)**n", "P(1+r)^(n-1)(1+r)"],
        0: ["(P(1+r))^n", "P(1+rn)", "P(1+r)^-n"],
      },
    ],
    [
      "\\frac{1}{1+e^{-(\\beta_0 + \\beta_1 x)}}",
      "\\beta_0 \\beta_1 x",
      {
        1: [
          "\\frac{\\exponentialE^{\\beta_{0}+\\beta_{1}x}}{1+\\mathrm{e}^{\\beta_0+x\\beta_1}}",
          "1/(1+exp(-beta_0-β_1*x))",
          "1/(1+e^-(beta_0+beta_1 x))",
        ],
        0: ["1/(1+e^{\\beta_0+\\beta_1x})", "1/(1+e^{-\\beta_1-\\beta_0x})"],
      },
    ],
    ["\\max(S - 100, 0)", "S", { 1: ["(S-100+|S-100|)/2"], 0: ["0", "S-100"] }],
    ["\\frac{TP}{TP + FP}", "TP FP", { 1: ["1 - \\text{FP}/(FP+TP)"], 0: ["FP/(TP+FP)"] }],
    ["\\frac{\\sigma}{\\sqrt{n}}", "\\sigma n", { 1: ["sqrt(sigma^2/n)", "σ n^-0.5"], 0: ["sigma/n"] }],
    ["|x|", "x", { 0: ["x"] }],
    [
      "\\frac{P r}{1-(1+r)^{-360}}",
      "P r",
      { 1: ["P r (1+r)^360/((1+r)^360 - 1)"], 0: ["P*r", "P*r/(1+(1+r)^-360)", "Pr/(1-(1+r)^-240)"] },
    ],
    ["\\min(x, 250000)", "x", { 0: ["x"] }],
    ["\\max(x, -5)", "x", { 0: ["x"] }],
    ["\\ln|x|", "x", { 0: ["ln(x)"] }],
    ["|x-y|", "x y", { 1: ["abs(y-x)"] }],
    ["\\frac{\\ln 2}{\\ln(1+r)}", "r", { 1: ["ln2/ln(1+r)"] }],
    ["\\log_2 x", "x", { 1: ["log2(x)", "ln x/ln 2", "log_10(x)/log10(2)"] }],
    ["1000 x", "x", { 1: ["1e3*x", "1 000x", "1,000x", "x/1e-3"] }],
    ["\\arcsin x", "x", { 1: ["\\sin^{-1}(x)"] }],
    ["\\frac{n(n+1)}{2}", "n", { 1: ["\\binom{n+1}{2}"] }],
    ["\\binom{n}{k}", "n k", { 1: ["n!/(k!(n-k)!)"] }],
    ["P e^{-rt}", "P r t", { ambiguous: ["Pe^-rt"] }],
    ["x^2", "x", { needsExpression: ["x<=x^2"] }],
    ["x^{10}", "x", { 1: ["x^10"] }],
    ["\\binom{n}{2}", "n", { 1: ["n(n-1)/2"] }],
    ["\\ln\\frac{p}{1-p}", "p", { 1: ["ln(p) - ln(1-p)"] }],
    ["\\hat{y} - y", "y \\hat{y}", { 1: ["-(y - \\hat y)"] }],
  ];
  const rows = questions.flatMap(([answer, symbols, entries]) =>
    Object.entries(entries).flatMap(([expected, typed]) =>
      typed.map((entry) => [{ answer, symbols: symbols.split(" ") }, entry, expected]),
    ),
  );
  checkTable((key, entry) => String(outcome(FORMULA_GRADER, key, entry)), rows);
});

test("a formula takes a decimal comma", () => {
  const rows = [
    ["0.5 x", "0,5x", 1],
    ["0.5 x", "0.5x", 1],
    ["0.5 x", "0{,}5 x", 1],
    ["3.142 x", "3,142x", 1],
    ["3142 x", "3,142x", 0],
    ["3.142 x", "3.142x", "twoNumbersWithPoint"],
    ["3142 x", "3.142x", "twoNumbersWithPoint"],
    ["1000 x", "1 000 x", 1],
    ["\\max(x - 0.5, 0)", "max(x-0,5;0)", 1],
    ["\\max(x - 0.5, 0)", "max(x-0,5, 0)", 1],
    ["\\max(x - 0.5, 0)", "max(x-0,5,0)", 1],
    ["0.5\\max(x - 100, 0)", "0,5*max(x-100,0)", 1],
    ["0{,}125 x", "x/8", 1],
    ["0.5 x", "0,6x", 0],
    ["\\max(x - 100, 0)", "max(x-100,1)", 0],
  ];
  checkTable((answer, entry) => outcome(FORMULA_GRADER, { answer, symbols: ["x"] }, entry, ",."), rows);
});

test("any entry gets a mark or a hint at once", () => {
  const commands = "frac sqrt left( right) sum int binom text{ begin{matrix} log_"
    .split(" ")
    .map((name) => `\\${name}`);
  const words = ["ln", "max(", "sin", "1e999", "9".repeat(30), "constructor", "__proto__"];
  checkAnyEntry(FORMULA_GRADER, KEY, [..."xy12.,+-*/^_!|(){}[] e=<\\π²😀\0", ...commands, ...words]);
});

test("a formula is marked as algebra has it", () => {
  const { pick } = randomFrom(1);
  const rewritings = ["(#)+x-x", "2(#)/2", "\\frac{y(#)}{y}", "-(-(#))", "1*(#)", "\\left(#\\right)"];
  for (let run = 0; run < RUNS / 10; run++) {
    let [entry, expected] = pick([
      ["x x + y", 1],
      ["y+x^2", 1],
      ["x^2-y", 0],
      ["2x+y", 0],
    ]);
    for (let step = 0; step < 3; step++) entry = pick(rewritings).replace("#", entry);
    assert.equal(markOf(entry), expected, entry);
  }
});

test("brackets that do not pair up are not tried in every way", () => {
  checkTable(
    markOf,
    ["(()", "y[", "|\\", "max({"].map((unit) => [unit.repeat(25), "notAFormula"]),
  );
});

test("the longest sound entries are still marked", () => {
  const entries = [
    `x^2+y${"+(x-x)".repeat(160)}`,
    `${"(".repeat(40)}x^2+y${")".repeat(40)}`,
    `x^2+y+0${"*x".repeat(100)}`,
  ];
  checkTable(
    markOf,
    entries.map((entry) => [entry, 1]),
  );
});
