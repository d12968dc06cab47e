import { plainCharacters, plainDigits } from "../../web/typed/characters.js";

const PERCENT = /^(?:%|per ?cent|pct\b|prozent|pour ?cent|por ?ci?ento)/i;
const FACTOR = /([\p{L}\p{Sc}°%]+)(?:\^?[({]?(-?\d)[)}]?)?/gu;
const RAISED_GROUP = /(\([^()]+\))\^?[({]?(-?\d)[)}]?/g;
/** What a unit may call each sign. @type {Record<string, string>} */
const CURRENCY_NAMES = {
  $: "d[oó]ll?ar(?:e?s)?|pesos?|rea(?:l|is)|usd|cad|aud|nzd|mxn|brl",
  "€": "euros?|eur",
  "£": "pounds?|pfund|livres?|libras?|gbp",
  "¥": "yen|yuan|jpy|cny|rmb|円|元",
  "₹": "rupees?|rs|inr",
};

/**
 * A number with its unit, in the characters that the readers of both expect.
 * @param {string} typed
 */
export function plainQuantity(typed) {
  return plainDigits(plainCharacters(typed.replace(/[º˚]/g, "°")))
    .replace(/[٫。]/g, ".")
    .replaceAll("،", ",")
    .replaceAll("٬", "'")
    .replaceAll("٪", "%")
    .replaceAll("**", "^")
    .replace(/\\times|\\cdot|[×✕·⋅∙•∗・]/g, "*")
    .trim();
}

/**
 * The same for m/s² and m/s^2, and for N·m and N m. Capitals count in a symbol, since mW is not MW, but not in a word.
 * @param {string} unit
 */
export function unitSpelling(unit) {
  return withPowersInside(unit)
    .replace(/\bohms?$/i, "Ω")
    .replace(/\bdeg(?:rees?)?\b/i, "°")
    .replace(/(?<!\p{L})([μumcdh]?)l(?!\p{L})/gu, "$1L")
    .replace(/\p{L}+/gu, (name) => (/^[^mMpP].{3}|.{5}/u.test(name) ? wordSpelling(name) : name))
    .replace(/[ ^*.(){}]/g, "")
    .replaceAll("μ", "u");
}

/**
 * J/(mol K) as J, mol-1 and K-1. Empty unless the unit is a product of powers.
 * @param {string} unit
 */
function factorsOf(unit) {
  /** @type {Map<string, number>} */
  const powers = new Map();
  const rest = withPowersInside(unit).replace(FACTOR, (_, name, power = 1, at, whole) => {
    const spelt = unitSpelling(name);
    powers.set(spelt, (powers.get(spelt) ?? 0) + power * (whole.slice(0, at).includes("/") ? -1 : 1));
    return "";
  });
  return /^1?[- *./()]*$/.test(rest) ? [...powers].map(([name, power]) => name + (power === 1 ? "" : power)) : [];
}

/** (m/s)² as (m²/s²). @param {string} unit */
function withPowersInside(unit) {
  return unit.replace(RAISED_GROUP, (_, /** @type {string} */ group, outer) =>
    group.replace(FACTOR, (_, name, power = 1) => `${name}^${power * outer}`),
  );
}

/** Any one of these shows that two units are the same, as m/s², ms⁻² and s⁻² m are. @param {string} unit */
function spellingsOf(unit) {
  const factors = factorsOf(unit);
  return [unitSpelling(unit), ...(factors.length ? [factors.join(""), factors.sort().join(" ")] : [])];
}

/** @param {string} word */
function wordSpelling(word) {
  // A capital inside, as in mmHg or MBit, makes it a symbol.
  return /\p{Ll}/u.test(word) && /.\p{Lu}/u.test(word) ? word : word.toLowerCase().replace(/s$/, "");
}

/** @param {string} unit */
export function isPercentUnit(unit) {
  return PERCENT.test(unit.replace(/^(?:in|en|em) |^\(/, ""));
}

/** @param {string} text */
export function isPercentSign(text) {
  return !!text && !text.replace(PERCENT, "");
}

/**
 * Whether what is typed beside a number leaves it in the question's unit. Without one, it may be any sum of money.
 * @param {string} beside
 * @param {string} unit
 */
export function fitsUnit(beside, unit) {
  // Cents are a hundredth of what the question may be asking for.
  const isMoney = /^(?!¢)\p{Sc}$/u.test(beside);
  if (!unit) return isMoney;
  if (spellingsOf(beside).some((spelling) => spellingsOf(unit).includes(spelling))) return true;
  if (isPercentSign(beside)) return isPercentUnit(unit);
  /** @type {(sign: string, text: string) => boolean} */
  const names = (sign, text) =>
    Object.hasOwn(CURRENCY_NAMES, sign) && new RegExp(`^(?:${CURRENCY_NAMES[sign]})$`, "i").test(text);
  if (!isMoney) return names(unit, beside);
  return unit.includes(beside) || unit.split(/\P{L}+/u).some((word) => names(beside, word));
}
