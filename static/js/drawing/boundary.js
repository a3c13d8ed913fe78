/** A decision line with its weight arrow, or a pointer to it if it is out of view. */

/** @import { Fields } from "./description.js" */
/** @import { Painter } from "./painter.js" */
import { along, between, isCurved, side } from "./geometry.js";
import { DASHES } from "./theme.js";
import { badge, writeName } from "./words.js";

/**
 * A `name` tells the line from others. Its arrow's `place` along it is off
 * the middle by default, since that often has a point in front of it.
 * @param {Painter} painter
 * @param {Fields} mark
 */
export function boundary(painter, mark) {
  const { line, name, stroke = "solid", place = 0.36, words = "w", colour = "ink" } = mark;
  const { viewport, theme, unit } = painter;
  const { middle, size, height } = viewport;
  const [from, to] = painter.line(line, theme[colour], mark.width ?? 2.2, DASHES[stroke]);
  const normal = viewport.normalOf(line);
  const direction = along([0, 0], normal, 1 / Math.hypot(...normal));
  if (isCurved(line)) {
    if (name && from) badge(painter, name, from);
  } else if (from && to) {
    const foot = between(from, to, place);
    const reach = (/** @type {number} */ rems) =>
      along(foot, direction, 30 * unit + rems * theme.rem);
    painter.labels.avoidStroke(from, to);
    painter.arrow(foot, reach(0));
    if (name) badge(painter, name, reach(0.95));
    else if (words) writeName(painter, words, along(reach(0.55), [-1, 0], 0.3 * theme.rem), "left");
    painter.weightArrows.set(line, { foot, tip: reach(0) });
  } else if (line[1] || line[2]) {
    const way = along([0, 0], direction, -Math.sign(side(line, viewport.fromPixels(middle))));
    const toEdge = Math.min(size / Math.abs(way[0]), height / Math.abs(way[1])) / 2;
    const tail = along(middle, way, toEdge - 30 * unit);
    painter.arrow(tail, along(tail, way, 24 * unit));
    const words = `${name ? `${name}’s` : "the"} line is this way`;
    const clearance = 0.9 * theme.rem + (Math.abs(way[0]) ** 3 * painter.widthOf(words)) / 2;
    badge(painter, words, along(tail, way, -clearance));
  } else {
    const top = viewport.top + (place > 0.5 ? 2.4 : 1) * theme.rem;
    badge(painter, name ? `${name}: no line yet` : "no line yet", [middle[0], top]);
  }
}
