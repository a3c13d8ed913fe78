/** Lines and half-planes within the bounds of a plot. */

/** @import { Line, Point } from "./description.js" */
/** @import { Bounds, Range } from "./viewport.js" */

/** @type {Point[]} */
export const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * @param {Line} line
 * @param {Point} point
 */
export const side = ([c, w1, w2, ab = 0, aa = 0, bb = 0], [a, b]) =>
  c + w1 * a + w2 * b + ab * a * b + aa * a * a + bb * b * b;

/** Whether a boundary bends. @param {Line} line */
export const isCurved = (line) => line.slice(3).some(Boolean);

/**
 * The bounds as polygons within which the lines are as good as straight: one, or else a fine grid.
 * @param {Bounds} bounds
 * @param {Line[]} lines
 */
export function cells({ x, y }, lines) {
  const count = lines.some(isCurved) ? Math.ceil(72 / lines.length ** 0.25) : 1;
  const edge = (/** @type {Range} */ { min, max }, /** @type {number} */ i) =>
    min + ((max - min) * i) / count;
  return Array.from({ length: count * count }, (_, cell) => {
    const [i, j] = [cell % count, Math.floor(cell / count)];
    return SQUARE.map(([a, b]) => /** @type {Point} */ ([edge(x, i + a), edge(y, j + b)]));
  });
}

/**
 * The part of a polygon where a height is not below 0, and the ends of the cut, if there is one.
 * @template {number[]} T
 * @param {T[]} corners
 * @param {(at: T) => number} height
 */
export function cut(corners, height) {
  /** @type {{ high: T[], ends: T[] }} */
  const { high, ends } = { high: [], ends: [] };
  const heights = corners.map(height);
  corners.forEach((from, i) => {
    const next = (i + 1) % corners.length;
    const [here, there] = [heights[i], heights[next]];
    if (here >= 0) high.push(from);
    if (here >= 0 !== there >= 0) {
      const crossing = between(from, corners[next], here / (here - there));
      high.push(crossing);
      ends.push(crossing);
    }
  });
  return { high, ends };
}

/**
 * The part of the bounds that is on the high side of every line, in pieces.
 * @param {Line[]} lines
 * @param {Bounds} bounds
 */
export function highOfAll(lines, bounds) {
  return cells(bounds, lines).map((cell) =>
    lines.reduce(
      (left, line) => (left.length ? cut(left, (at) => side(line, at)).high : left),
      cell,
    ),
  );
}

/**
 * Part of the way from one list of numbers to another.
 * @template {number[]} T
 * @param {T} from
 * @param {T} to
 * @param {number} share
 */
export function between(from, to, share) {
  return /** @type {T} */ (from.map((value, i) => value + (to[i] - value) * share));
}

/**
 * The same line with a weight vector of length 1, unless it has none.
 * @param {Line} line
 */
export function normalised(line) {
  const length = Math.hypot(...line.slice(1)) || 1;
  return line.map((value) => value / length);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance([a, b], [c, d]) {
  return Math.hypot(a - c, b - d);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export const coincide = (one, other) => one.every((value, axis) => value === other[axis]);

/**
 * @param {Point} from
 * @param {Point} direction
 * @param {number} distance
 * @returns {Point}
 */
export function along([x, y], [dx, dy], distance) {
  return [x + dx * distance, y + dy * distance];
}
