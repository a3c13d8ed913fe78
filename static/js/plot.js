/** One canvas, showing one learner or several. It draws what the server worked out. */

/** @import { Line, Picture, Point } from "./types.js" */
/** @import { Mark } from "./scene.js" */
/** @import { Bounds } from "./viewport.js" */
import { numeral } from "./dom.js";
import { between, normalised } from "./geometry.js";
import { Painter } from "./painter.js";
import { scene } from "./scene.js";
import { DASHES, onThemeChange, readTheme } from "./theme.js";
import { extent, holds, squareAround, Viewport } from "./viewport.js";

const GLIDE_MS = 170;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ at: Point, ghost: Mark | null, carrying: number | null }} Cursor */

export class Plot {
  /** The learners whose lines are drawn. */
  learners = [0];
  /** Where a click or Enter would act. @type {Cursor | null} */
  cursor = null;
  bounds = squareAround(scene.world.points);
  viewport = new Viewport(this.bounds, 0, 0, 1);
  #theme = readTheme();
  /** @type {{ from: (Line | null)[], since: number, frame: unknown }} */
  #glide = { from: [], since: 0, frame: scene.frame };
  /** @type {(Line | null)[]} */
  #lines = [];
  #queued = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    const restyle = () => {
      this.#theme = readTheme();
      this.#draw();
    };
    new ResizeObserver(restyle).observe(canvas);
    onThemeChange(restyle);
    scene.on("world", () => this.#refit());
    scene.on("frame", () => this.redraw());
    scene.on("sketch", () => this.redraw());
  }

  /** Draw before the next paint. */
  redraw() {
    if (this.#queued) return;
    this.#queued = true;
    requestAnimationFrame(() => {
      this.#queued = false;
      this.#draw();
    });
  }

  /**
   * Where a pointer is, in the pixels of the viewport.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Point}
   */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const inset = this.#inset();
    return [clientX - left - inset, clientY - top - inset];
  }

  #inset() {
    return this.canvas.clientLeft + Number.parseFloat(getComputedStyle(this.canvas).paddingLeft);
  }

  /** The axes hold still while the user draws or changes a setting. */
  #refit() {
    const { points, carriedOn } = scene.world;
    const text = String(points);
    const isEdit = carriedOn || text === this.#fitted;
    this.#fitted = text;
    if (!isEdit || !points.every((point) => holds(this.bounds, point))) {
      this.bounds = squareAround(points);
      this.#lines = [];
    }
  }

  #fitted = String(scene.world.points);

  #draw() {
    const { canvas } = this;
    const context = canvas.getContext("2d");
    if (!canvas.offsetWidth || !context) return;
    const side = canvas.offsetWidth - 2 * this.#inset();
    const pixels = Math.round(side * devicePixelRatio);
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    context.reset();
    context.scale(pixels / side, pixels / side);

    const { nets } = scene.frame.pictures[this.learners[0]];
    const margin = 1.45 * this.#theme.rem;
    const bounds = nets ? this.#boundsOfNets(nets) : this.bounds;
    this.viewport = new Viewport(bounds, margin, 0.2 * margin, side - 1.05 * margin);
    const painter = new Painter(context, this.viewport, this.#theme);
    if (nets) this.#drawNets(painter, nets);
    else this.#drawPlane(painter);
  }

  /** @param {Painter} painter */
  #drawPlane(painter) {
    const { theme } = painter;
    const lines = this.#glidingLines();
    const alone = this.learners.length === 1;
    const [first] = this.learners;
    const line = lines[first];
    if (alone && line?.some(Boolean)) painter.halfPlanes(line);
    painter.axes();
    painter.axisNames("x1", "x2");
    const { previous } = scene.frame.pictures[first];
    if (alone && previous) painter.line(previous, theme.muted, 1.3, [4, 3]);
    for (const index of this.learners) {
      const name = alone ? "" : scene.world.learners[index].name;
      const place = alone ? 0.5 : (index + 1) / (this.learners.length + 1);
      const dashes = alone ? [] : DASHES[index % DASHES.length];
      painter.boundary(lines[index] ?? [0, 0, 0], dashes, name, place);
    }

    const { cursor } = this;
    const marks = scene.marks(first);
    const carried = (/** @type {Mark} */ mark, /** @type {number} */ i) =>
      cursor?.carrying === i ? { ...mark, at: cursor.at, index: null } : mark;
    const radius = this.#drawMarks(painter, marks.map(carried));
    if (cursor) drawCursor(painter, cursor, radius);
    if (!marks.length && !cursor) {
      const { left, top, size } = painter.viewport;
      painter.badge("Click to add points", [left + size / 2, top + 0.75 * size]);
    }
  }

  /**
   * Off the plane: each pattern's net, against its number or, in a regression, its target.
   * @param {Painter} painter
   * @param {number[]} nets
   */
  #drawNets(painter, nets) {
    const { targets, midpoint } = scene.world.learners[this.learners[0]];
    const isRegression = scene.world.kind === "regression";
    if (!isRegression) painter.halfPlanes([-midpoint, 1, 0]);
    painter.axes(!isRegression);
    painter.axisNames("net", isRegression ? "target" : "pattern");
    painter.line(isRegression ? [0, 1, -1] : [-midpoint, 1, 0], painter.theme.ink, 2.2);
    /** @type {Mark[]} */
    const marks = nets.map((net, index) => ({
      at: [net, isRegression ? targets[index] : index],
      high: isRegression || targets[index] === 1,
      index,
    }));
    this.#drawMarks(painter, marks);
  }

  /**
   * @param {number[]} nets
   * @returns {Bounds}
   */
  #boundsOfNets(nets) {
    const { targets, midpoint } = scene.world.learners[this.learners[0]];
    if (scene.world.kind === "regression") {
      return squareAround([...nets, ...targets].map((value) => [value, value]));
    }
    const furthest = extent([1, ...nets.map((net) => Math.abs(net - midpoint))]).max;
    const reach = 1.2 * 2 ** Math.ceil(Math.log2(furthest));
    const room = Math.max(0.9, nets.length / 12);
    return {
      x: { min: midpoint - reach, max: midpoint + reach },
      y: { min: -room, max: nets.length - 1 + room },
    };
  }

  /**
   * Draw the points, and say how large they are.
   * @param {Painter} painter
   * @param {Mark[]} marks
   */
  #drawMarks(painter, marks) {
    const radius = painter.unit * Math.min(6, Math.max(1.3, 42 / Math.sqrt(marks.length)));
    const pixels = (/** @type {(mark: Mark) => boolean} */ test) =>
      marks.filter(test).map((mark) => painter.viewport.toPixels(mark.at));
    const { pattern, pictures } = scene.frame;
    const tests = this.learners.map((index) => wrongIn(pictures[index]));
    for (const pixel of pixels(({ index }) => index !== null && index === pattern)) {
      painter.ring(pixel, radius);
    }
    for (const high of [false, true])
      painter.shapes(
        pixels((mark) => mark.high === high),
        high,
        radius,
      );
    painter.crosses(
      pixels(({ index }) => index !== null && tests.some((test) => test(index))),
      radius,
    );
    return radius;
  }

  /** Each learner's line, on its way from where it was last drawn. */
  #glidingLines() {
    const now = performance.now();
    const { frame } = scene;
    if (this.#glide.frame !== frame) {
      const hurried = now - this.#glide.since < GLIDE_MS / 2;
      this.#glide = {
        from: hurried || reducedMotion.matches ? [] : this.#lines,
        since: now,
        frame,
      };
    }
    const time = Math.min((now - this.#glide.since) / GLIDE_MS, 1);
    this.#lines = frame.pictures.map(({ line }, index) => {
      const [from, to] = [this.#glide.from[index], line && normalised(line)];
      if (
        time === 1 ||
        !from ||
        !to ||
        from.length !== to.length ||
        ![from, to].every((each) => each.slice(1).some(Boolean))
      )
        return to;
      this.redraw();
      return normalised(between(from, to, 1 - (1 - time) ** 2));
    });
    return this.#lines;
  }
}

/**
 * A test of whether a pattern is misclassified.
 * @param {Picture} picture
 */
function wrongIn({ wrong }) {
  const bytes = atob(wrong);
  return (/** @type {number} */ index) =>
    Boolean((bytes.charCodeAt(index >> 3) >> (index & 7)) & 1);
}

/**
 * @param {Painter} painter
 * @param {Cursor} cursor
 * @param {number} radius
 */
function drawCursor(painter, { at, ghost }, radius) {
  const { context, theme } = painter;
  const [x, y] = painter.viewport.toPixels(at);
  context.globalAlpha = 0.45;
  if (ghost) painter.shapes([[x, y]], ghost.high, radius);
  context.globalAlpha = 1;
  const reach = radius + 5 * painter.unit;
  Object.assign(context, { strokeStyle: theme.ink, lineWidth: painter.unit });
  context.strokeRect(x - reach, y - reach, 2 * reach, 2 * reach);
  painter.badge(`(${numeral(at[0])}, ${numeral(at[1])})`, [x, y - reach - 0.8 * theme.rem]);
}
