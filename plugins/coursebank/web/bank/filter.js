/**
 * @typedef {import("./catalogue.js").Item} Item
 * @typedef {import("../core/course.js").IndexedPage} IndexedPage
 */

/**
 * Search ignores letter case and accents.
 * @param {string} text
 */
function folded(text) {
  return (/[^ -~]/.test(text) ? text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "") : text).toLowerCase();
}

/**
 * Makes the function that gives the questions which a filter lets through.
 * @param {Item[]} questions
 * @param {IndexedPage[]} pages
 * @param {string[]} options The words of each question's options, by its place.
 * @returns {(filter: Record<string, string>, scoreOf: (key: string) => number | null) => Item[]}
 */
export function filterOver(questions, pages, options = []) {
  const searchable = questions.map(({ words, tags, place }) => folded([words, ...tags, options[place]].join(" ")));
  return ({ text = "", section, lesson, type, tag, state }, scoreOf) => {
    const terms = folded(text).split(/\s+/).filter(Boolean);
    const [top, own] = [section, lesson].map((id) => pages.findIndex((page) => page.id === id));
    const stateOf = (/** @type {number | null} */ score) => (score === null ? "unseen" : score < 1 ? "wrong" : "right");
    return questions.filter(
      (question, at) =>
        (!type || question.type === type) &&
        (!tag || question.tags.includes(tag)) &&
        (!lesson || question.pages.includes(own)) &&
        (!section || question.pages.some((page) => top >= 0 && page >= top && page <= top + pages[top].below)) &&
        (!state || stateOf(scoreOf(question.key)) === state) &&
        terms.every((term) => searchable[at].includes(term)),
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
 * Draws from each section in turn, so that none is left out while another has two.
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
  return tickets
    .sort((left, right) => left.turn - right.turn)
    .slice(0, count)
    .map(({ question }) => question);
}
