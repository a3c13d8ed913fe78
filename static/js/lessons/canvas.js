/** Keeps each `<canvas data-plot>` drawn. It draws what the server worked out. */

/** @import { Bounds } from "../viewport.js" */
/** @import { Mark } from "./marks.js" */
import { between, normalised } from "../geometry.js";
import { Painter } from "../painter.js";
import { onThemeChange, readTheme } from "../theme.js";
import { chartAxes, Oblong } from "./chart.js";
import { MARKS, SHADING, WORDS } from "./marks.js";

/**
 * @typedef {object} Drawing
 * @property {"plane" | "chart" | "bare"} kind
 * @property {Bounds} bounds
 * @property {string} across
 * @property {string} up
 * @property {boolean} log
 * @property {Mark[]} marks
 */

const GLIDE_MS = 220;
const GLIDING = ["tint", "boundary"];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Draw every canvas, and again when its size, its plot or the theme changes. */
export function startCanvases() {
  for (const canvas of document.querySelectorAll("canvas")) {
    let drawing = read(canvas);
    let frame = 0;
    const redraw = () => draw(canvas, drawing);
    new ResizeObserver(redraw).observe(canvas);
    onThemeChange(redraw);
    new MutationObserver(() => {
      const [from, to, since] = [drawing, read(canvas), performance.now()];
      const glides = !reducedMotion.matches && to.marks.some(({ mark }) => mark === "boundary");
      const glide = () => {
        const time = glides ? (performance.now() - since) / GLIDE_MS : 1;
        drawing = time < 1 ? partWay(from, to, 1 - (1 - time) ** 2) : to;
        redraw();
        if (time < 1) frame = requestAnimationFrame(glide);
      };
      cancelAnimationFrame(frame);
      glide();
    }).observe(canvas, { attributeFilter: ["data-plot"] });
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Drawing}
 */
const read = (canvas) => JSON.parse(canvas.dataset.plot ?? "");

/**
 * The new drawing, with its straight boundaries on their way from where they were.
 * @param {Drawing} from
 * @param {Drawing} to
 * @param {number} share
 */
function partWay(from, to, share) {
  const isLine = (/** @type {Mark} */ { line }) => line.length === 3 && (line[1] || line[2]);
  const marks = to.marks.map((mark) => {
    const old = from.marks.find((each) => each.mark === mark.mark);
    if (!GLIDING.includes(mark.mark) || !old || !isLine(old) || !isLine(mark)) return mark;
    return { ...mark, line: between(normalised(old.line), normalised(mark.line), share) };
  });
  return { ...to, marks };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Drawing} drawing
 */
function draw(canvas, drawing) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = canvas.getContext("2d");
  if (!width || !context) return;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  context.scale(canvas.width / width, canvas.height / height);
  context.lineJoin = "round";

  const theme = readTheme();
  const isThumbnail = canvas.classList.contains("thumbnail");
  const kind = isThumbnail ? "bare" : drawing.kind;
  const margins = {
    plane: [1.45, 0.4, 0.3, 1.35],
    chart: [1.7, 0.4, 0.3, drawing.across ? 1.95 : 1.2],
    bare: [0, 0, 0, 0],
  };
  const [left, top, right, bottom] = margins[kind].map((rems) => rems * theme.rem);
  const viewport = new Oblong(
    drawing.bounds,
    left,
    top,
    width - left - right,
    height - top - bottom,
  );
  const painter = new Painter(context, viewport, theme);
  // Strokes grow with the plot, and with the type when it is projected.
  painter.unit = Math.max(
    Math.min(viewport.size, viewport.height) / 340,
    isThumbnail ? Math.min(theme.rem / 18, width / 80) : theme.rem / 18,
  );

  const paint = (/** @type {Mark[]} */ marks) => {
    context.save();
    context.beginPath();
    context.rect(left, top, viewport.size, viewport.height);
    context.clip();
    for (const mark of marks) {
      const pixels = mark.at?.map((at) => viewport.toPixels(at));
      if (!(isThumbnail && WORDS.includes(mark.mark))) MARKS[mark.mark](painter, mark, pixels);
    }
    context.restore();
  };
  paint(drawing.marks.filter(({ mark }) => SHADING.includes(mark)));
  if (kind === "chart") chartAxes(painter, viewport, drawing);
  if (kind === "plane") {
    painter.axes();
    painter.axisNames(drawing.across, drawing.up);
  }
  paint(drawing.marks.filter(({ mark }) => !SHADING.includes(mark)));
}
