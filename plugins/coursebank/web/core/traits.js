/**
 * A question's traits are digests, joined by dots, of its text, its answers and its name. Where its
 * answers are common, such as "true" and "false", digests of the two halves of its text follow.
 */

/** @param {string} traits */
export function answersTrait(traits) {
  return traits.split(".")[1];
}

/**
 * What suffices to know a question again: any one of these that two builds share.
 * @param {string} traits
 */
export function signsOf(traits) {
  const [text, answers, name, ...halves] = traits.split(".");
  return [text, name, ...(halves.length ? halves.map((half) => answers + half) : [answers])].filter(Boolean);
}

/**
 * Two different ids are two questions, unless the text shows that only the id was changed.
 * @param {string} oldKey
 * @param {string} oldTraits
 * @param {string} key
 * @param {string} traits
 */
export function mayBeSame(oldKey, oldTraits, key, traits) {
  return !(oldKey.startsWith("#") && key.startsWith("#")) || signsOf(oldTraits)[0] === signsOf(traits)[0];
}
