// A heavy bundle is published as an outline, with a stand-in for each image. formats/writing/stand_ins.py makes those.
import { delivered } from "../core/dom.js";
import { siteUrl } from "../core/host.js";

/**
 * @typedef {object} Outline
 * @property {boolean} isText Or else it is a zip.
 * @property {string} deflated In base64.
 * @property {Record<string, Place>} pieces By name.
 *
 * @typedef {object} Place
 * @property {string} url
 * @property {string | null} script A copy for file://, in a site that is built for that.
 *
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {(name: string) => Promise<Bytes> | null} PieceReader Null for a name that is not a piece's.
 */

const STAND_IN = /coursebankPiece0([0-9a-f]{48})(A{0,3})((?:\\?=){0,2})/g;
const MAX_STAND_IN_BYTES = 50;
// A browser refuses thousands of requests at once.
const REQUESTS_AT_ONCE = 12;

/** @param {string} base64 */
function decoded(base64) {
  const chars = atob(base64);
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
function unpadded(bytes) {
  let chars = "";
  for (let at = 0; at < bytes.length; at += 8192) chars += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(chars).replaceAll("=", "");
}

/** @param {Place} place */
async function readPiece({ url, script }) {
  if (location.protocol === "file:" && script) return decoded((await delivered(siteUrl(script))).base64);
  const response = await fetch(siteUrl(url));
  // A page in its place, such as a network's sign-in page, must not pass for an image.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) throw new Error(url);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} url */
export async function readOutline(url) {
  /** @type {Outline} */
  const { isText, deflated, pieces } = await delivered(siteUrl(url));
  const inflated = new Blob([decoded(deflated)]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  /** @type {PieceReader} */
  const read = (name) => (name in pieces ? readPiece(pieces[name]) : null);
  return { isText, bytes, read };
}

/**
 * Reads each piece once, and keeps what `use` makes of it.
 * @template T
 * @param {string[]} names
 * @param {PieceReader} read
 * @param {(bytes: Bytes) => T} use
 */
async function readAll(names, read, use) {
  /** @type {Map<string, T>} */
  const made = new Map();
  const waiting = new Set(names).values();
  const inTurn = async () => {
    for (const name of waiting) {
      const bytes = await read(name);
      if (bytes) made.set(name, use(bytes));
    }
  };
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, inTurn));
  return made;
}

/**
 * The text with its images in it. It may be longer than a string can be.
 * @param {string} text
 * @param {PieceReader} read
 */
export async function filledText(text, read) {
  const standIns = [...text.matchAll(STAND_IN)];
  const names = standIns.map(([, name]) => name);
  const pieces = await readAll(names, read, (bytes) => new Blob([unpadded(bytes)]));
  /** @type {BlobPart[]} */
  const parts = [];
  let end = 0;
  for (const { 0: whole, 1: name, 2: lastGroup, 3: padding, index } of standIns) {
    const piece = pieces.get(name);
    if (!piece) continue;
    // A host may optimise an image. Base64 is valid with no padding, but not with that of another length.
    parts.push(text.slice(end, index), piece, piece.size % 4 === lastGroup.length ? padding : "");
    end = index + whole.length;
  }
  return new Blob([...parts, text.slice(end)]);
}

/**
 * A zip's files, with the real content of each that is a stand-in.
 * @param {Record<string, Bytes>} files
 * @param {PieceReader} read
 */
export async function filledFiles(files, read) {
  const nameIn = (/** @type {Bytes} */ bytes) =>
    (bytes.length <= MAX_STAND_IN_BYTES && [...unpadded(bytes).matchAll(STAND_IN)][0]?.[1]) || "";
  const pieces = await readAll(Object.values(files).map(nameIn), read, (bytes) => bytes);
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, pieces.get(nameIn(bytes)) ?? bytes]));
}
