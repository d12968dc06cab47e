// Subscript letters are modifier letters too.
const SUPERSCRIPTS = /(?:[²³¹⁰-⁾]|(?![ₐ-ₜᵢ-ᵪⱼ])(?=\p{Lowercase})\p{Lm})+/gu;

/**
 * One form for each character that keyboards type in several ways. It is Unicode's NFKC, kept from turning 10² into
 * 102, 10₂ into 102 and 1½ into 11/2: they become 10^2, 10_2 and 1 1/2. 2ⁿ⁻¹ becomes 2^(n-1).
 * @param {string} text
 */
export function plainCharacters(text) {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’‚‛ʼʻ´]/g, "'")
    .replace(/[²³¹⁰⁴-⁹]+[⁄/][₀-₉]+|[¼-¾⅐-⅞]/g, (fraction, at, whole) =>
      `${/\p{Nd}/u.test(whole[at - 1] ?? "") ? " " : ""}${fraction}`.normalize("NFKC"),
    )
    .replace(/[\d²³¹⁰⁴-⁹](?=[₀-₉])/g, "$&_")
    .replace(/[₀-₉](?=\d)/g, "$& ")
    .replace(SUPERSCRIPTS, (run) => (/^[^⁽].*[⁺⁻]./u.test(run) ? `^(${run})` : `^${run}`))
    .normalize("NFKC")
    .replaceAll("′", "'")
    .replace(/(?!')\p{Quotation_Mark}/gu, '"')
    .replace(/\p{Dash}/gu, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/\s+/g, " ");
}

/**
 * The digits of any script as 0 to 9. Unicode keeps each script's in one run from zero, and runs may adjoin.
 * @param {string} text
 */
export function plainDigits(text) {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });
}

/** @param {string} typed */
export function isEmptyEntry(typed) {
  return !plainCharacters(typed).trim();
}
