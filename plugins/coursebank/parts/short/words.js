import { plainCharacters, plainDigits } from "../../web/typed/characters.js";

/**
 * An answer as its literal stretches. Anything may come between two of them.
 * @typedef {string[]} Stretches
 * @typedef {(text: string) => string} Fold
 */

const FULL_STOP = /(?<=[\p{L}\p{M}\p{N})"'%])[.。।۔։።]$/u;
// Hebrew and Arabic are mostly written without these.
const VOWEL_POINTS = /(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
// Other scripts' marks are vowels or make another letter.
const ACCENTS = /(?<=[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Arab}])\p{Mn}+/gu;
const SUBSCRIPT = /[₀-ₜᵢ-ᵪⱼ]/;
// A sign that ends a word can only be an ion's charge.
const CHARGE = /[ ^](\d?[-+])(?=$|[ ,.)\]]|\((?:aq|[gls])\))/g;
// The space in "ls -l" stays.
const SPACE_BY_SIGN = / (?![-+*/]+\p{L})(?=[-+*/=<>≤≥≠→,;:?!%()[\]])|(?<=[-+*/=<>≤≥≠→,;:([]) |(?<=\b\d+) (?=\p{L})/gu;

/** x^{2} and x^(2) as x^2, and 2^{n-1} as 2^(n-1). @type {Fold} */
function withPlainScripts(text) {
  return text.replace(/([_^])\{([^{}]*)\}/g, "$1($2)").replace(/([_^])\(([-+]?[\p{L}\d]+|\d*[-+])\)/gu, "$1$2");
}

/** Signs as a keyboard has them, without the spaces that are a matter of taste. @type {Fold} */
function withPlainSigns(text) {
  return text
    .replace(/ -->|->|⟶/g, "→")
    .replaceAll("<=", "≤")
    .replaceAll(">=", "≥")
    .replace(/[×·⋅∙•]/g, "*")
    .replace(/(?<=\p{L})`(?=\p{L})/gu, "'")
    .replace(SPACE_BY_SIGN, "");
}

/**
 * A script may be typed on the line where that has no other meaning: H2O and Na+, but neither 102 for 10₂ nor x2 for x².
 * @param {string[]} sides The answer and the entry, as they were written.
 * @returns {Fold}
 */
function notationOf(sides) {
  const hasSubscript = sides.some((side) => SUBSCRIPT.test(side));
  // Where both have a superscript, N³⁻ is not N₃⁻.
  const isOneRaised = sides.filter((side) => plainCharacters(side).includes("^")).length === 1;
  return (text) => {
    const lowered = hasSubscript
      ? withPlainScripts(text).replace(/(?<!\d)_(?:\(([^()]*)\))?/g, "$1")
      : withPlainScripts(text);
    return withPlainSigns(isOneRaised ? lowered.replace(CHARGE, "$1") : lowered);
  };
}

/** The ^ of [^a] raises nothing. @param {string} text */
function hasScript(text) {
  return SUBSCRIPT.test(text) || /[²³¹⁰-⁹]/.test(text) || /[\p{L}\d)]\^|\d_\d/u.test(plainCharacters(text));
}

/** @type {Fold} */
function withoutScripts(text) {
  return withPlainSigns(withPlainScripts(text).replace(/\^\(([^()]*)\)|\^|(?<=\d)_(?=\d)/g, "$1"));
}

/**
 * Unicode's case folding, which JavaScript lacks: the way through capitals makes ß and ss one. İ counts as i.
 * @type {Fold}
 */
function caseFolded(text) {
  return text
    .replace(/[^ı]+/g, (run) => run.toLowerCase().toUpperCase().toLowerCase())
    .replaceAll("ς", "σ")
    .replaceAll("i\u0307", "i")
    .normalize("NFC");
}

/** @type {Fold} */
function withoutAccents(text) {
  // Only the rules for sorting know that ø is an o, and ł an l.
  const { compare } = new Intl.Collator("en", { sensitivity: "case" });
  const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return text
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replaceAll("ı", "i")
    .replace(/(?![a-zA-Z])\p{sc=Latn}/gu, (letter) => letters.find((bare) => !compare(bare, letter)) ?? letter)
    .normalize("NFC");
}

/** Few keyboards have the French œ. Alone, it is a sound; and æ is a letter of its own in Danish. @type {Fold} */
function withoutLigature(text) {
  return text
    .replace(/œ(?=\p{L})/gu, "oe")
    .replace(/Œ(?=\p{Ll})/gu, "Oe")
    .replace(/Œ(?=\p{Lu})/gu, "OE");
}

/** @type {Fold} */
function plainLetters(text) {
  return plainCharacters(text).replaceAll("ك", "ک").replaceAll("ي", "ی");
}

/**
 * @param {Stretches} stretches
 * @param {string} text
 */
function fitsStretches([first, ...middle], text) {
  const last = middle.pop();
  if (last === undefined) return text === first;
  let position = first.length;
  for (const stretch of middle) {
    position = text.indexOf(stretch, position);
    if (position < 0) return false;
    position += stretch.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}

/**
 * Whether an entry is the answer, is another usual way to write it, or would be one but for its accents or scripts.
 * @param {Stretches} answer
 * @param {string} typed
 * @param {boolean} caseSensitive
 */
export function compareWords(answer, typed, caseSensitive) {
  const last = answer.length - 1;
  const stretches = answer.map(plainLetters);
  stretches[0] = stretches[0].trimStart();
  stretches[last] = stretches[last].trimEnd();
  const entry = plainLetters(typed).trim();
  const sides = [stretches.join(""), entry];
  /** @type {Fold} */
  const cased = caseSensitive ? (text) => text : caseFolded;

  /** @param {Fold} fold */
  function fitsLoosely(fold) {
    const isPointed = sides.every((side) => side.match(VOWEL_POINTS));
    /** @type {Fold} */
    const loose = (text) =>
      cased(fold(withoutLigature(plainDigits(isPointed ? text : text.replace(VOWEL_POINTS, "")))));
    const wanted = stretches.map((stretch, at) => loose(at === last ? stretch.replace(FULL_STOP, "") : stretch));
    return fitsStretches(wanted, loose(entry.replace(FULL_STOP, "")));
  }

  /** @type {Fold[]} */
  const customs = [(text) => text, notationOf([answer.join(""), typed])];
  // In Turkish, I is the capital of ı. Greek in capitals has no accents.
  if (!caseSensitive) customs.push((text) => text.replaceAll("I", "ı"));
  if (!caseSensitive && sides.some((side) => /\p{sc=Grek}/u.test(side) && !/\p{Ll}/u.test(side)))
    customs.push((text) => text.toLocaleUpperCase("el"));
  const isSame = fitsStretches(stretches.map(cased), cased(entry));
  const isAccepted = () => isSame || customs.some(fitsLoosely);
  return {
    isSame,
    isAccepted,
    differsInAccents: () => fitsLoosely(withoutAccents) && !isAccepted(),
    lacksScripts: () => hasScript(answer.join("")) && !hasScript(typed) && fitsLoosely(withoutScripts) && !isAccepted(),
  };
}
