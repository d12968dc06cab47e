import { FORMAT_VERSION } from "../core/store.js";

const FILE_FORMAT = "coursebank-progress";
const MAX_FILE_BYTES = 20e6;

/**
 * @param {[string, unknown][]} entries
 * @param {object} about What a file that is handed in says of itself.
 */
export function progressFile(entries, about = {}) {
  const file = { format: FILE_FORMAT, version: FORMAT_VERSION, ...about, entries: Object.fromEntries(entries) };
  return JSON.stringify(file, null, 1);
}

/**
 * Empty if the file is too large to be progress, or cannot be read, as a folder cannot.
 * @param {File} file
 */
export async function textOfFile(file) {
  return file.size > MAX_FILE_BYTES ? "" : file.text().catch(() => "");
}

/**
 * Its entries are still to be checked.
 * @param {string} text
 * @returns {{entries: Record<string, any>, [field: string]: unknown} | "notProgress" | "tooNew"}
 */
export function parseProgress(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "notProgress";
  }
  if (file?.format !== FILE_FORMAT || typeof file.entries !== "object" || !file.entries) return "notProgress";
  return file.version === FORMAT_VERSION ? file : file.version > FORMAT_VERSION ? "tooNew" : "notProgress";
}
