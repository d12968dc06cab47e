/**
 * @typedef {import("./catalogue.js").Item} Item
 * @typedef {import("../core/course.js").IndexedPage} IndexedPage
 */

/**
 * Search ignores letter case, accents, and which kind of quotation mark, apostrophe, dash or space was typed.
 * @param {string} text
 */
function folded(text) {
  const plain = /[^ -~]/.test(text)
    ? text
        .replace(/[‘’‚‛ʼ´′]/g, "'")
        .replace(/[“”„‟«»″]/g, '"')
        .replace(/[\p{Pd}−]/gu, "-")
        .normalize("NFKD")
        .replace(/[\u0300-\u036f\u00ad]/g, "")
        .toUpperCase()
    : text;
  return plain.toLowerCase().replace(/\s+/g, " ");
}

/**
 * The words of a search, and its phrases in quotation marks. The last of those may still be open.
 * @param {string} text
 */
function searchTerms(text) {
  return [...folded(text).matchAll(/"([^"]*)"?|[^ "]+/g)].map(([word, phrase]) => (phrase ?? word).trim());
}

/**
 * Whether a page is that section, or below it.
 * @param {number} page
 * @param {number} section Both are places in the course index, or -1.
 * @param {IndexedPage[]} pages
 */
export function isWithin(page, section, pages) {
  return section >= 0 && page >= section && page <= section + pages[section].below;
}

/**
 * Makes the function that gives the questions which a filter lets through.
 * @param {Item[]} questions
 * @param {IndexedPage[]} pages
 * @param {string[]} moreWords Each question's title and options, and each note's text, by its place.
 * @returns {(filter: Record<string, string>, scoreOf: (key: string) => number | null) => Item[]}
 */
export function filterOver(questions, pages, moreWords = []) {
  const more = moreWords.map(folded);
  const searchable = questions.map(({ words, tags, place, notes }) => [
    folded([words, ...tags].join(" ")),
    ...[place, ...notes].map((own) => more[own] ?? ""),
  ]);
  return ({ text = "", section, lesson, type, tag, state }, scoreOf) => {
    const terms = searchTerms(text);
    const [top, own] = [section, lesson].map((id) => pages.findIndex((page) => page.id === id));
    const stateOf = (/** @type {number | null} */ score) => (score === null ? "unseen" : score < 1 ? "wrong" : "right");
    return questions.filter(
      (question, at) =>
        (!type || question.type === type) &&
        (!tag || question.tags.includes(tag)) &&
        (!lesson || question.pages.includes(own)) &&
        (!section || question.pages.some((page) => isWithin(page, top, pages))) &&
        (!state || stateOf(scoreOf(question.key)) === state) &&
        terms.every((term) => searchable[at].some((words) => words.includes(term))),
    );
  };
}

/**
 * Groups questions under the first level of the course at which they differ.
 * @param {Item[]} questions
 * @param {IndexedPage[]} pages
 * @returns {Map<number, Item[]>} By the place of each section, or lesson, in the course index.
 */
export function bySection(questions, pages) {
  for (let parent = 0; ;) {
    /** @type {number[]} */
    const owners = [];
    for (let child = parent + 1; child <= parent + pages[parent].below; child += pages[child].below + 1) {
      for (let page = child; page <= child + pages[child].below; page++) owners[page] = child;
    }
    /** @type {Map<number, Item[]>} */
    const groups = new Map();
    for (const question of questions) {
      const owner = owners[question.pages[0]] ?? parent;
      if (!groups.get(owner)?.push(question)) groups.set(owner, [question]);
    }
    const [only] = groups.keys();
    if (groups.size !== 1 || only === parent) return new Map([...groups].sort(([left], [right]) => left - right));
    parent = only;
  }
}

/**
 * Draws from each section in turn, so that none is left out while another has two. Questions that share a note
 * then go together, in the order written.
 * @param {Item[]} questions
 * @param {IndexedPage[]} pages
 * @param {number} count
 */
export function drawExam(questions, pages, count) {
  const tickets = [...bySection(questions, pages).values()].flatMap((group) => {
    const mixed = group
      .map((question) => ({ question, turn: Math.random() }))
      .sort((left, right) => left.turn - right.turn);
    return mixed.map(({ question }, round) => ({ question, turn: round + Math.random() }));
  });
  const drawn = tickets
    .sort((left, right) => left.turn - right.turn)
    .slice(0, count)
    .map(({ question }) => question);
  const withKin = (/** @type {Item} */ question) =>
    question.notes.length
      ? drawn.filter(({ notes }) => notes[0] === question.notes[0]).sort((left, right) => left.place - right.place)
      : [question];
  return [...new Set(drawn.flatMap(withKin))];
}
