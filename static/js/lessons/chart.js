/** Axes for one quantity against another: unequal scales, any shape, and logarithms. */

/** @import { Painter } from "../painter.js" */
/** @import { Point } from "../types.js" */
/** @import { Bounds } from "../viewport.js" */
import { numeral } from "../dom.js";
import { ticks, Viewport } from "../viewport.js";

/** A viewport whose height need not be its `size`. */
export class Oblong extends Viewport {
  /**
   * @param {Bounds} bounds
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  constructor(bounds, left, top, width, height) {
    super(bounds, left, top, width);
    this.height = height;
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toPixels(point) {
    const [x, y] = super.toPixels(point);
    return [x, this.top + ((y - this.top) * this.height) / this.size];
  }
}

/**
 * @param {Painter} painter
 * @param {Oblong} viewport
 * @param {{ across: string, log: boolean }} axes
 */
export function chartAxes(painter, viewport, { across, log }) {
  const { rem, muted, edge, rule } = painter.theme;
  const { left, top, size, height, bounds } = viewport;
  const bottom = top + height;
  for (const value of ticks(bounds.x, Math.min(9, Math.max(3, size / (2.4 * rem))))) {
    painter.line([-value, 1, 0], `${muted}22`, 1 / painter.unit);
    const [x] = viewport.toPixels([value, 0]);
    const align = x > left + size - 0.5 * rem ? "right" : "center";
    painter.text(numeral(value), [x, bottom + 0.62 * rem], muted, align);
  }
  for (const value of ticks(bounds.y, Math.min(9, Math.max(3.5, height / (1.3 * rem))))) {
    if (log && !Number.isInteger(value)) continue;
    painter.line([-value, 0, 1], value || log ? `${muted}22` : edge, 1 / painter.unit);
    const y = Math.max(viewport.toPixels([0, value])[1], 0.4 * rem);
    painter.text(log ? power(value) : numeral(value), [left - 3, y], muted, "right", left - 3);
  }
  painter.text(across, [left + size / 2, bottom + 1.42 * rem], muted);
  Object.assign(painter.context, { strokeStyle: rule, lineWidth: 1 });
  painter.context.strokeRect(left, top, size, height);
}

/** @param {number} exponent */
function power(exponent) {
  if (Math.abs(exponent) < 3) return numeral(10 ** exponent);
  return `10${exponent < 0 ? "⁻" : ""}${"⁰¹²³⁴⁵⁶⁷⁸⁹"[Math.abs(exponent)]}`;
}
