/**
 * A question's traits are digests, joined by dots, of its text, its answers and whatever else is its alone, such as
 * its title; those last are joined by "+". Where its answers are common, such as "true" and "false", digests of
 * the two halves of its text follow. Lessons and cards have traits of the same form.
 */

/** @param {string} traits */
export function textTrait(traits) {
  return traits.split(".")[0];
}

/** @param {string} traits */
export function answersTrait(traits) {
  return traits.split(".")[1];
}

/**
 * The surest of its signs.
 * @param {string} traits
 */
function ownSignsOf(traits) {
  const [text, , own = ""] = traits.split(".");
  return [text, ...own.split("+")].filter(Boolean);
}

/**
 * What suffices to know a question again: any one of these that two builds share.
 * @param {string} traits
 */
function signsOf(traits) {
  const [, answers, , ...halves] = traits.split(".");
  return [...ownSignsOf(traits), ...(halves.length ? halves.map((half) => answers + half) : [answers])].filter(Boolean);
}

/**
 * Two different ids are two questions, unless the text or the title shows that only the id was changed.
 * @param {string} oldKey
 * @param {string} oldTraits
 * @param {string} key
 * @param {string} traits
 */
export function mayBeSame(oldKey, oldTraits, key, traits) {
  const hasOtherId = oldKey.startsWith("#") && key.startsWith("#");
  return !hasOtherId || ownSignsOf(oldTraits).some((sign) => ownSignsOf(traits).includes(sign));
}

/**
 * For each key that has nothing stored, the key that it had before an edit. A sign counts only if one thing has it.
 * @param {Map<string, string>} stored Traits, by the keys that they were stored under.
 * @param {Map<string, string>} current Traits, by the keys that the course has now.
 * @returns {Map<string, string>}
 */
export function formerKeys(stored, current) {
  const strays = [...stored].filter(([key]) => !current.has(key));
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const [key, traits] of strays.length ? current : []) {
    for (const sign of new Set(signsOf(traits))) owners.set(sign, owners.has(sign) ? "" : key);
  }
  const claims = strays.flatMap(([oldKey, traits]) => {
    const keys = signsOf(traits).map((sign) => owners.get(sign) ?? "");
    return keys
      .filter((key) => key && !stored.has(key) && mayBeSame(oldKey, traits, key, current.get(key) ?? ""))
      .map((key) => ({ key, oldKey, shared: keys.filter((other) => other === key).length }));
  });
  const [found, claimed] = [new Map(), new Set()];
  for (const { key, oldKey } of claims.sort((left, right) => right.shared - left.shared)) {
    if (found.has(key) || claimed.has(oldKey)) continue;
    found.set(key, oldKey);
    claimed.add(oldKey);
  }
  return found;
}
