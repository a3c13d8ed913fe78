/** Getting a square canvas ready to paint on, sharp on any screen. */

/** @import { Point } from "./types.js" */
/** @import { Theme } from "./theme.js" */
/** @import { Bounds } from "./viewport.js" */
import { Painter } from "./painter.js";
import { Viewport } from "./viewport.js";

/**
 * A painter on the cleared canvas; null while that is hidden.
 * @param {HTMLCanvasElement} canvas
 * @param {Bounds} bounds
 * @param {Theme} theme
 */
export function painterOn(canvas, bounds, theme) {
  const context = canvas.getContext("2d");
  if (!canvas.offsetWidth || !context) return null;
  const side = canvas.offsetWidth - 2 * inset(canvas);
  const pixels = Math.round(side * devicePixelRatio);
  if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
  context.reset();
  context.scale(pixels / side, pixels / side);
  const margin = 1.6 * theme.rem;
  return new Painter(
    context,
    new Viewport(bounds, margin, 0.2 * margin, side - 1.05 * margin),
    theme,
  );
}

/**
 * Where a pointer is, in the painter's pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {{ clientX: number, clientY: number }} pointer
 * @returns {Point}
 */
export function pixelIn(canvas, { clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [clientX - left - inset(canvas), clientY - top - inset(canvas)];
}

/** @param {HTMLCanvasElement} canvas */
function inset(canvas) {
  return canvas.clientLeft + Number.parseFloat(getComputedStyle(canvas).paddingLeft);
}
