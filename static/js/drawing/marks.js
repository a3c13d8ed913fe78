/** How each mark is painted: those of app/figures/marks.py, and those of a moving picture. */

/** @import { Fields, Point } from "./description.js" */
/** @import { Painter } from "./painter.js" */
import { boundary } from "./boundary.js";
import { along, between, cut, SQUARE, side } from "./geometry.js";
import { miss, update } from "./step-marks.js";
import { pointLayer, sheafLayer } from "./still-layers.js";
import { DASHES } from "./theme.js";
import { badge, writeName } from "./words.js";

/** Round a circle, and back to the start. */
const TURN = Array.from({ length: 97 }, (_, i) =>
  [Math.cos, Math.sin].map((wave) => wave((i * Math.PI) / 48)),
);

/** @type {Record<string, (painter: Painter, mark: Fields, pixels: Point[]) => void>} */
export const MARKS = {
  tint(painter, { line }) {
    if (line.some(Boolean)) painter.halfPlanes(line);
  },

  /** Each class has the region where its line's net is the largest, and the first wins a tie. */
  largest(painter, { lines, colours }) {
    if (!lines.flat().some(Boolean)) return;
    lines.forEach((line, k) => {
      const leads = lines.map((other) => line.map((term, i) => term - other[i]));
      if (leads.slice(0, k).some((lead) => !lead.some(Boolean))) return;
      painter.shade(leads, `${painter.theme[colours[k]]}26`);
    });
  },

  /** Where the net is within `size` of 0, and so neither class. */
  band(painter, { line: [constant, ...weights], size, words }) {
    const { theme } = painter;
    const edges = [1, -1].map((sign) => [size + sign * constant, ...weights.map((w) => sign * w)]);
    painter.shade(edges, theme.card);
    painter.shade(edges, `${theme.muted}22`);
    const [one, other] = edges.map((edge) => painter.line(edge, theme.edge, 0.8));
    const [from, to = from] = one.length ? one : other;
    if (from) badge(painter, words, between(from, to, 0.86), theme.muted);
  },

  boundary,
  update,
  miss,

  line(painter, { line, colour, stroke, width, words, wordColour = "ink", place = 0.14 }) {
    const [from, to = from] = painter.line(line, painter.theme[colour], width, DASHES[stroke]);
    if (!words || !from) return;
    painter.labels.avoidStroke(from, to);
    badge(painter, words, between(from, to, place), painter.theme[wordColour]);
  },

  sheaf(painter, { terms }) {
    painter.copy(sheafLayer(painter, terms));
  },

  ellipses(painter, { at: [centre], axes: [one, other], scales }) {
    for (const scale of scales) {
      const ring = TURN.map(([cos, sin]) =>
        along(along(centre, one, scale * cos), other, scale * sin),
      );
      const pixels = ring.map((at) => painter.viewport.toPixels(at));
      painter.path(pixels, painter.theme.faint, painter.unit);
    }
  },

  area(painter, { colour }, pixels) {
    painter.path([...pixels, pixels[0]], `${painter.theme[colour]}aa`, painter.unit);
    painter.context.fillStyle = `${painter.theme[colour]}2e`;
    painter.context.fill();
  },

  /** A polygon in a flat colour, with no edge. */
  patch(painter, { colour }, pixels) {
    painter.path(pixels, "transparent", 1);
    painter.context.fillStyle = painter.theme[colour];
    painter.context.fill();
  },

  /** Within one cell of the grid, the values are as good as a + b·x + c·y + d·x·y. */
  regions(painter, { rows }) {
    const { context, viewport, theme } = painter;
    const cell = viewport.size / (rows.length - 1);
    const cells = rows.slice(1).flatMap((above, j) =>
      above.slice(1).map((far, i) => {
        const [near, right, up] = [rows[j][i], rows[j][i + 1], above[i]];
        const terms = [near, right - near, up - near, far + near - right - up];
        const { high } = cut(SQUARE, (at) => side(terms, at));
        /** @type {(at: Point) => Point} */
        const place = ([x, y]) => [
          viewport.left + (i + x) * cell,
          viewport.top + viewport.size - (j + y) * cell,
        ];
        return high.map(place);
      }),
    );
    painter.halfPlanes([-1, 0, 0]);
    context.beginPath();
    for (const piece of cells)
      piece.forEach((at, i) => void context[i ? "lineTo" : "moveTo"](...at));
    context.fillStyle = theme.highTint;
    context.fill();
  },

  patterns(painter, { points, wrong, size = 1, current, among = points.length }) {
    const radius = size * painter.radiusAmong(among);
    const { image, pixels } = pointLayer(painter, points, radius);
    if (pixels[current]) painter.ring(pixels[current], radius);
    painter.copy(image);
    painter.labels.avoid(pixels, 1.4 * radius);
    painter.crosses(
      pixels.filter((_, i) => wrong[i]),
      radius,
    );
  },

  ring(painter, _, pixels) {
    for (const pixel of pixels) painter.ring(pixel, 5 * painter.unit);
  },

  diamond(painter, { colour }, [pixel]) {
    painter.diamond(pixel, painter.theme[colour]);
  },

  dots(painter, { colour, size }, pixels) {
    for (const pixel of pixels) painter.disc(pixel, size * painter.unit, painter.theme[colour]);
  },

  path(painter, { colour, width, stroke }, pixels) {
    painter.path(pixels, painter.theme[colour], width * painter.unit, DASHES[stroke]);
  },

  arrow(painter, { colour }, [tail, tip]) {
    painter.arrow(tail, tip, painter.theme[colour], 2);
  },

  nodes(painter, { names, lit }, pixels) {
    const { theme, unit, context } = painter;
    const radius = Math.max(0.95 * theme.rem, 16 * unit);
    pixels.forEach((pixel, i) => {
      painter.disc(pixel, radius, lit[i] ? theme.current : theme.card);
      Object.assign(context, { strokeStyle: theme.ink, lineWidth: 1.3 * unit });
      context.stroke();
      painter.text(names[i], pixel, lit[i] ? "black" : theme.ink, "center", 1.8 * radius);
    });
  },

  label(painter, { words, above, colour = "ink" }, [[x, y]]) {
    badge(painter, words, [x, above ? y - 1.05 * painter.theme.rem : y], painter.theme[colour]);
  },

  /** Words with no card, which stay where they are put. */
  caption(painter, { words, colour }, [pixel]) {
    painter.text(words, pixel, painter.theme[colour], "center", painter.viewport.size);
  },

  name(painter, { name }, [pixel]) {
    writeName(painter, name, pixel, "center");
  },

  /** Where a click would act, with a ghost of any point that it would add */
  cursor(painter, { points, among, words }, [[x, y]]) {
    const { context, theme, unit } = painter;
    const radius = painter.radiusAmong(among);
    context.globalAlpha = 0.45;
    for (const ghost of points) painter.pattern(ghost, radius);
    const reach = radius + 5 * unit;
    Object.assign(context, { globalAlpha: 1, strokeStyle: theme.ink, lineWidth: unit });
    context.strokeRect(x - reach, y - reach, 2 * reach, 2 * reach);
    painter.labels.avoid([[x, y]], reach);
    badge(painter, words, [x, y - reach - 0.6 * theme.rem * words.split("\n").length - 2]);
  },

  image({ context, theme }, { rows, colour }, [[left, top], [right]]) {
    const side = (right - left) / rows[0].length;
    const gap = side > 20 ? 2 : 0;
    rows.forEach((row, j) => {
      row.forEach((value, i) => {
        context.fillStyle = value < 0 ? theme.low : theme[colour];
        // Blue and orange are equally dark, so a shape stands out only if one of them is paler.
        context.globalAlpha = value < 0 ? -0.45 * value : value;
        context.fillRect(
          left + i * side + gap / 2,
          top + j * side + gap / 2,
          side - gap,
          side - gap,
        );
      });
    });
    Object.assign(context, { globalAlpha: 1, strokeStyle: theme.rule, lineWidth: 1 });
    context.strokeRect(left, top, right - left, side * rows.length);
  },
};
