import { isWithin } from "./filter.js";

/** The bank's search box and menus. */
export class FilterForm {
  #form;
  #pages;
  #lessons;

  /**
   * @param {HTMLFormElement} form
   * @param {import("../core/course.js").IndexedPage[]} pages
   */
  constructor(form, pages) {
    this.#form = form;
    this.#pages = pages;
    this.#lessons = [...this.#lessonMenu.options];
  }

  get #lessonMenu() {
    return /** @type {HTMLSelectElement} */ (this.#form.elements.namedItem("lesson"));
  }

  /** The fields that are not empty. */
  get chosen() {
    return /** @type {Record<string, string>} */ (
      Object.fromEntries([...new FormData(this.#form)].filter(([, value]) => value))
    );
  }

  /** @param {URLSearchParams} query */
  fill(query) {
    this.#form.reset();
    this.#offerLessonsOf(query.get("section"));
    for (const [name, value] of query) {
      const field = this.#form.elements.namedItem(name);
      // A link's filter holds even if the course has lost that tag or lesson, so that it is seen to find nothing.
      const isUnknown =
        field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value);
      if (isUnknown) field.add(new Option(value, value));
      if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
    }
  }

  /** Leaves only the chosen section's lessons in their menu. */
  narrowLessons() {
    const { section, lesson = "" } = this.chosen;
    this.#offerLessonsOf(section);
    this.#lessonMenu.value = lesson;
    if (this.#lessonMenu.selectedIndex < 0) this.#lessonMenu.value = "";
  }

  /** @param {string | null} section */
  #offerLessonsOf(section) {
    const places = new Map(this.#pages.map(({ id }, place) => [id, place]));
    const isOffered = (/** @type {HTMLOptionElement} */ { value }) =>
      !section || !value || isWithin(places.get(value) ?? -1, places.get(section) ?? -1, this.#pages);
    // Safari shows an option that is only hidden.
    this.#lessonMenu.replaceChildren(...this.#lessons.filter(isOffered));
    this.#lessonMenu.value = "";
  }
}
