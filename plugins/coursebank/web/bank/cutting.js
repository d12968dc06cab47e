/**
 * The build's index to one of the course's bundles, which is a row of blocks of whole lines.
 * @typedef {object} BundleIndex
 * @property {string} uri
 * @property {string} extension
 * @property {number} checksum Adler-32, of its UTF-8.
 * @property {number[]} lineCounts Of each block.
 * @property {(number | number[] | "file" | "category")[]} owners Of each block. A number is a place in the catalogue.
 *   A note has the list of the questions that need it.
 * @property {Record<string, number[]>} lost For each thing that the format cannot carry, the questions that have it.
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
 * The bundle with only the picked questions, each with its notes and its category, and how many it holds, not counting variants.
 * Null if the bundle is not the one that was indexed, since the site has been published again.
 * @param {string} bundle
 * @param {BundleIndex} index
 * @param {Set<number>} picked
 */
export function cutOut(bundle, { checksum, lineCounts, owners }, picked) {
  // A build on Windows, or Git, may have changed the line ends.
  const text = bundle.replaceAll("\r\n", "\n");
  if (adler32(text) !== checksum) return null;
  const lines = text.split("\n");
  const held = new Set();
  let [content, category, start] = ["", "", 0];
  owners.forEach((owner, at) => {
    const block = lines.slice(start, (start += lineCounts[at])).join("\n") + "\n";
    if (owner === "file") content += block;
    else if (owner === "category") category = block;
    else if ([owner].flat().some((place) => picked.has(place))) {
      content += category + block;
      category = "";
      if (!Array.isArray(owner)) held.add(owner);
    }
  });
  return { content, count: held.size };
}
