/** Finds where an expression is zero, as one symbol varies. */

import { estimateAt, valueAt } from "../reading/expression.js";

/**
 * @typedef {{at: number, width: number}} Root Rounding leaves it this far in doubt.
 * @typedef {ReturnType<typeof sliceOf>} Slice
 */

const MOST_ROOTS = 24;
const NARROWING_STEPS = 90;

/**
 * An expression as a function of one symbol, with the others held still.
 * @param {import("../reading/expression.js").Expression} expression
 * @param {number[]} base
 * @param {number} symbol
 */
export function sliceOf(expression, base, symbol) {
  const point = [...base];
  /** @type {(at: number) => number[]} */
  const movedTo = (at) => ((point[symbol] = at), point);
  return {
    value: (/** @type {number} */ at) => valueAt(expression, movedTo(at)),
    /** 0 within rounding, NaN where it has no value, and Infinity after an overflow or a division by zero. */
    sign(/** @type {number} */ at) {
      const { value, error } = estimateAt(expression, movedTo(at));
      return error === Infinity ? Infinity : Math.abs(value) <= error ? 0 : Math.sign(value);
    },
  };
}

/**
 * Null unless the slice is zero here and not all around, as 0 = 0 is.
 * @type {(slice: Slice, at: number) => Root | null}
 */
export function rootAt({ sign }, at) {
  if (sign(at) !== 0) return null;
  for (let width = Math.abs(at) * 1e-12 || 1e-60; width < 0.01 * Math.max(Math.abs(at), 1); width *= 10)
    if (sign(at - width) !== 0 && sign(at + width) !== 0) return { at, width };
  return null;
}

/**
 * Where the sign changes, or the values end, between two places. A pole is left out.
 * @type {(slice: Slice, start: number, end: number) => number[]}
 */
function crossings({ value }, start, end) {
  const side = (/** @type {number} */ at) => Math.sign(value(at));
  const size = (/** @type {number} */ at) => (Number.isNaN(value(at)) ? Infinity : Math.abs(value(at)));
  const found = [];
  for (let from = start, turn = 0; turn < 3 && !Object.is(side(from), side(end)); turn++) {
    const first = side(from);
    let [low, high] = [from, end];
    for (let step = 0; step < NARROWING_STEPS && high - low > 2e-16 * Math.abs(high); step++) {
      const middle = (low + high) / 2;
      if (Object.is(side(middle), first)) low = middle;
      else high = middle;
    }
    const nearest = size(low) < size(high) ? low : high;
    if (size(nearest) <= Math.min(size(from), size(end))) found.push(nearest);
    from = high;
  }
  return found;
}

/**
 * In a dip towards zero, the slice may touch it, or cross it twice.
 * @type {(slice: Slice, start: number, end: number) => number[]}
 */
function inDip(slice, start, end) {
  const side = Math.sign(slice.value(start));
  let [low, high] = [start, end];
  for (let step = 0; step < NARROWING_STEPS; step++) {
    const third = (high - low) / 3;
    if (side * slice.value(low + third) < side * slice.value(high - third)) high -= third;
    else low += third;
  }
  return [low, ...crossings(slice, start, low), ...crossings(slice, low, end)];
}

/**
 * @param {Slice} slice
 * @param {number[]} grid In rising order.
 */
export function rootsOf(slice, grid) {
  const values = grid.map(slice.value);
  /** @type {{near: number, search: () => number[]}[]} */
  const leads = [];
  grid.forEach((near, index) => {
    const [before, here, after] = [values[index - 1], values[index], values[index + 1]];
    if (index && !Object.is(Math.sign(before), Math.sign(here)))
      leads.push({ near, search: () => crossings(slice, grid[index - 1], near) });
    else if (before / here > 1 && after / here > 1)
      leads.push({ near, search: () => inDip(slice, grid[index - 1], grid[index + 1]) });
  });
  /** @type {Root[]} */
  const roots = [];
  // A sine has roots without end, and those of an everyday size are the surest.
  const remoteness = (/** @type {number} */ near) => Math.abs(Math.log(Math.abs(near) || 1));
  leads.sort((left, right) => remoteness(left.near) - remoteness(right.near));
  for (const at of leads.slice(0, MOST_ROOTS).flatMap(({ search }) => search())) {
    const root = !roots.some((known) => Math.abs(known.at - at) <= known.width) && rootAt(slice, at);
    if (root) roots.push(root);
  }
  return roots;
}
