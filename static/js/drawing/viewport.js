/** The part of the plane on show, and how it maps to pixels. */

/** @import { Line, Point } from "./description.js" */

/** @typedef {{ min: number, max: number }} Range */
/** @typedef {{ x: Range, y: Range }} Bounds */

/** @type {Bounds} */
const BLANK = { x: { min: -5, max: 5 }, y: { min: -5, max: 5 } };

/**
 * The smallest of 1, 2 and 5 times a power of ten that is at least `size`.
 * @param {number} size
 */
function tidy(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((digit) => digit * power >= size) ?? 10);
}

/**
 * The smallest range that holds the values.
 * @param {number[]} values
 * @returns {Range}
 */
export function extent(values) {
  let [min, max] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}

/**
 * A square around the points, with room to add more. It takes in the origin, if that is near.
 * @param {Point[]} points
 * @returns {Bounds}
 */
export function squareAround(points) {
  if (!points.length) return BLANK;
  const [x, y] = [0, 1].map((axis) => extent(points.map((point) => point[axis])));
  const spread = Math.max(x.max - x.min, y.max - y.min);
  for (const range of [x, y]) {
    if (spread && Math.max(range.min, -range.max) > 2 * spread) continue;
    [range.min, range.max] = [Math.min(range.min, 0), Math.max(range.max, 0)];
  }
  const size = Math.max(x.max - x.min, y.max - y.min) || 5;
  const reach = size * (points.length > 6 ? 0.64 : 0.85);
  const [across, up] = [x, y].map(({ min, max }) => {
    const half = Math.max(reach, Math.abs(max) * 1e-9, 1e-200);
    return { min: (min + max) / 2 - half, max: (min + max) / 2 + half };
  });
  return { x: across, y: up };
}

/**
 * A range with a little room at each end.
 * @param {number[]} values
 * @param {number} [share]  of the range, for each end
 */
export function padded(values, share = 0.15) {
  const { min, max } = extent(values);
  const room = Math.max(share * (max - min), 1e-9 * Math.abs(max), max > min ? 1e-200 : 1);
  return { min: min - room, max: max + room };
}

/** @param {Range} range */
export const spanOf = ({ min, max }) => max - min;

/**
 * A range grown about its middle, or about another of its values.
 * @param {Range} range
 * @param {number} factor
 */
export function scaled({ min, max }, factor, about = (min + max) / 2) {
  return { min: about + (min - about) * factor, max: about + (max - about) * factor };
}

/**
 * The least bounds around these that have equal scales in a box of this shape.
 * @param {Bounds} bounds
 * @param {number} aspect  width over height
 */
export function widened({ x, y }, aspect) {
  const factor = (aspect * spanOf(y)) / spanOf(x);
  return factor > 1 ? { x: scaled(x, factor), y } : { x, y: scaled(y, 1 / factor) };
}

/**
 * @param {Bounds} bounds
 * @param {Point} point
 */
export function holds({ x, y }, [a, b]) {
  return a >= x.min && a <= x.max && b >= y.min && b <= y.max;
}

/**
 * The spacing of the grid that points snap to, across and up.
 * @param {Bounds} bounds
 */
export function gridSteps({ x, y }) {
  return [x, y].map((range) => tidy(spanOf(range) / 50.001)); // 50 lines, whatever the rounding
}

/**
 * The nearest point of the grid within the bounds.
 * @param {Bounds} bounds
 * @param {Point} point
 * @param {number[]} [steps]
 * @returns {Point}
 */
export function snap(bounds, point, steps = gridSteps(bounds)) {
  const [a, b] = [bounds.x, bounds.y].map(({ min, max }, axis) => {
    const step = steps[axis];
    const line = Math.round(point[axis] / step);
    const inside = Math.min(Math.max(line, Math.ceil(min / step)), Math.floor(max / step));
    return Number((inside * step).toPrecision(14));
  });
  return [a, b];
}

/**
 * Round values across a range.
 * @param {Range} range
 * @param {number} most
 */
export function ticks({ min, max }, most) {
  const step = tidy((max - min) / most);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Bounds laid over a box of pixels. */
export class Viewport {
  /**
   * @param {Bounds} bounds
   * @param {number} left
   * @param {number} top
   * @param {number} size  across
   * @param {number} [height]  if it is not a square
   */
  constructor(bounds, left, top, size, height = size) {
    this.bounds = bounds;
    this.left = left;
    this.top = top;
    this.size = size;
    this.height = height;
    /** Pixels to one unit across. */
    this.scale = size / spanOf(bounds.x);
    /** Whether a unit up is as long. */
    this.isEven = Math.abs(height / spanOf(bounds.y) / this.scale - 1) < 0.05;
    /** @type {Point} */
    this.middle = [left + size / 2, top + height / 2];
  }

  /**
   * How fast a straight line's net rises for each pixel across and down. It is square to the line.
   * @param {Line} line
   * @returns {Point}
   */
  normalOf([, w1, w2]) {
    return [w1 / this.scale, (-w2 * spanOf(this.bounds.y)) / this.height];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toPixels([a, b]) {
    const { x, y } = this.bounds;
    return [
      this.left + ((a - x.min) / (x.max - x.min)) * this.size,
      this.top + ((y.max - b) / (y.max - y.min)) * this.height,
    ];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  fromPixels([a, b]) {
    const { x, y } = this.bounds;
    return [
      x.min + ((a - this.left) / this.size) * (x.max - x.min),
      y.max - ((b - this.top) / this.height) * (y.max - y.min),
    ];
  }
}
