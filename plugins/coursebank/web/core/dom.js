/**
 * The first match inside markup that our own templates wrote, and so is known to be there.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function one(parent, selector) {
  return /** @type {T} */ (parent.querySelector(selector));
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T[]}
 */
export function all(parent, selector) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Strings among the content become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} content
 */
export function make(tag, className, ...content) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...content);
  return element;
}

/** @param {Element} element */
export function copyOf(element) {
  return [...element.childNodes].map((node) => node.cloneNode(true));
}

/**
 * What an element says, with each formula once, and nothing of what a gap offers or was given.
 * @param {Element} element
 */
export function wordsOf(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const math of all(copy, ".katex")) math.replaceWith(math.querySelector("annotation")?.textContent ?? "");
  for (const image of all(copy, "img, .cb-gap")) image.replaceWith(image.getAttribute("alt") ?? "");
  for (const script of all(copy, "sup, sub")) script.prepend(script.matches("sup") ? "^" : "_");
  return (copy.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** @type {Map<string, Promise<HTMLScriptElement>>} */
const scriptLoads = new Map();

/**
 * Runs a script of this site, once it loads; a failure is not remembered. Unlike `fetch` and `import`, this works from file://.
 * @param {string} url
 */
export function loadScript(url) {
  /** @type {Promise<HTMLScriptElement>} */
  const load =
    scriptLoads.get(url) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = url;
      script.onload = () => resolve(script);
      script.onerror = () => {
        scriptLoads.delete(url);
        script.remove();
        reject(new Error(url));
      };
      document.head.append(script);
    });
  scriptLoads.set(url, load);
  return load;
}

/**
 * The value that one of our data scripts carries.
 * @param {string} url
 */
export async function delivered(url) {
  const value = /** @type {any} */ (await loadScript(url)).delivered;
  if (value !== undefined) return value;
  // Something else came in its place, such as a network's sign-in page.
  scriptLoads.delete(url);
  throw new Error(url);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A screen reader should hear feedback when it is earned, not all of it as the page opens.
 * @param {Element[]} regions Live regions, which are about to be filled.
 */
export function hush(regions) {
  for (const region of regions) region.ariaLive = "off";
  setTimeout(() => regions.forEach((region) => (region.ariaLive = "polite")), 100);
}

/**
 * Material would take "n" for the next page, and "s" for its search, while an option or a slider has the focus.
 * @param {KeyboardEvent} event
 */
export function keepFromTheme(event) {
  if (/^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}
