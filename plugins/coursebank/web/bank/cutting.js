/**
 * A question's place in the catalogue. A note has the list of the questions that need it.
 * @typedef {number | number[]} Owner
 *
 * The build's index to one of the course's bundles.
 * @typedef {object} Indexed
 * @property {string} uri
 * @property {boolean} isHeavy If so, `uri` and `checksum` are those of its outline.
 * @property {string} extension
 * @property {number} checksum Adler-32, of its UTF-8.
 * @property {Record<string, number[]>} lost For each thing that the format cannot carry, the questions that have it.
 * @property {number | null} uploadLimit In bytes, if it is for Moodle.
 *
 * A bundle for Moodle is a row of blocks of whole lines.
 * @typedef {{lineCounts: number[], owners: (Owner | "file" | "category")[]}} BundleIndex
 *
 * An exam has questions and notes, and for each version their order.
 * @typedef {{owners: Owner[], points: number[], orders: number[][]}} ExamIndex
 */

/** @param {string} text */
function adler32(text) {
  const bytes = new TextEncoder().encode(text);
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; at++) {
    low = (low + bytes[at]) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/**
 * Null if the bundle is not the one that was indexed, since the site has been published again.
 * @param {string} bundle
 * @param {Indexed} index
 */
export function asIndexed(bundle, { checksum }) {
  // A build on Windows, or Git, may have changed the line ends.
  const text = bundle.replaceAll("\r\n", "\n");
  return adler32(text) === checksum ? text : null;
}

/**
 * @param {Owner} owner
 * @param {Set<number>} picked
 */
export function isPicked(owner, picked) {
  return [owner].flat().some((place) => picked.has(place));
}

/**
 * The bundle with only the picked questions, each with its notes and its category, and how many it holds, not counting variants.
 * @param {string} text
 * @param {BundleIndex} index
 * @param {Set<number>} picked
 */
export function cutOut(text, { lineCounts, owners }, picked) {
  const lines = text.split("\n");
  const held = new Set();
  let [content, category, start] = ["", "", 0];
  owners.forEach((owner, at) => {
    const block = lines.slice(start, (start += lineCounts[at])).join("\n") + "\n";
    if (owner === "file") content += block;
    else if (owner === "category") category = block;
    else if (isPicked(owner, picked)) {
      content += category + block;
      category = "";
      if (!Array.isArray(owner)) held.add(owner);
    }
  });
  return { content, count: held.size };
}
