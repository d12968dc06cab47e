/**
 * What this page keeps for as long as the browser's tab is open. Null if there is nothing.
 * @param {string} name
 */
export function readForTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(nameInTab(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeForTab(name, value) {
  try {
    sessionStorage.setItem(nameInTab(name), JSON.stringify(value));
  } catch {
    // Without storage, it lasts as long as the page.
  }
}

/** @param {string} name */
function nameInTab(name) {
  return `coursebank:${name}:${location.pathname}`;
}
