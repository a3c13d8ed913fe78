/** Where a phone draws its answer: a line by two handles, or one point. */

/** @import { Drawing, Mark, Point } from "../drawing/description.js" */
import { chosen } from "../common/dom.js";
import { paint, pixelIn } from "../drawing/canvas.js";
import { distance } from "../drawing/geometry.js";
import { readTheme } from "../drawing/theme.js";

/** @typedef {{ through: Point[] } | { x: Point, y: number }} Drawn */

/**
 * The form's number fields hold the answer, so that typing and touching are one.
 * @param {HTMLCanvasElement} canvas
 * @param {Drawn | undefined} earlier  what this phone has sent already
 * @param {(answer: Drawn) => void} send
 * @param {(words: string) => void} object  to what is not yet an answer
 */
export function startPad(canvas, earlier, send, object) {
  const form = /** @type {HTMLFormElement} */ (canvas.closest("form"));
  const fields = [...form.querySelectorAll("input")].filter(({ name }) => name === "at");
  const sides = [...form.querySelectorAll("input")].filter(({ name }) => name === "side");
  const isLine = !sides.length;
  /** @type {Drawing} */
  const drawing = JSON.parse(canvas.dataset.drawing ?? "");
  /** @type {ReturnType<typeof paint>} */
  let painter = null;
  let held = -1;
  const field = { min: Number(fields[0].min), max: Number(fields[0].max) };

  /** @returns {Point[]} */
  const spots = () =>
    (isLine ? [0, 2] : [0]).map((i) => [fields[i].valueAsNumber, fields[i + 1].valueAsNumber]);
  /** @type {(index: number, at: Point) => void} */
  const put = (index, at) =>
    at.forEach((value, axis) => {
      fields[2 * index + axis].value = String(value);
    });
  const answer = () => {
    if (spots().flat().some(Number.isNaN)) return null;
    return isLine ? { through: spots() } : { x: spots()[0], y: Number(chosen("side")) };
  };
  const submit = () => {
    const own = answer();
    if (!own) object("Touch the plot first, or type every number.");
    else if (!form.checkValidity()) object(`Keep both numbers within ±${field.max}.`);
    else if (isLine && String(spots()[0]) === String(spots()[1]))
      object("A line needs two different points.");
    else send(own);
  };
  const redraw = () => {
    const own = answer();
    const marks = [...drawing.marks, ...(own ? marksOf(own) : [])];
    painter = paint(canvas, { ...drawing, marks }, readTheme());
  };
  /** @param {PointerEvent} event */
  const drag = (event) => {
    if (!painter) return;
    const [{ viewport }, pixel] = [painter, pixelIn(canvas, event)];
    const [a, b] = viewport.fromPixels(pixel);
    /** @type {(value: number, axis: { min: number, max: number }) => number} */
    const within = (value, axis) => {
      const { min, max } = isLine ? axis : field;
      const places = Math.max(0, 2 - Math.floor(Math.log10((axis.max - axis.min) / 1.5)));
      return Number(Math.min(Math.max(value, min), max).toFixed(Math.min(places, 100)));
    };
    const gaps = spots().map((spot) => distance(viewport.toPixels(spot), pixel));
    if (held < 0) held = gaps[1] < gaps[0] ? 1 : 0;
    put(held, [within(a, viewport.bounds.x), within(b, viewport.bounds.y)]);
    redraw();
  };

  const sent = earlier && ("through" in earlier ? earlier.through : [earlier.x]);
  for (const [index, at] of sent?.entries() ?? []) put(index, at);
  // Half the room starts in each class, or nearly all the points would be of one.
  const side = earlier && "y" in earlier ? earlier.y : Math.round(Math.random());
  for (const each of sides) each.checked = each.value === String(side);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    drag(event);
  });
  canvas.addEventListener("pointermove", (event) => held >= 0 && drag(event));
  canvas.addEventListener("lostpointercapture", () => {
    held = -1;
    submit();
  });
  form.addEventListener("input", redraw);
  form.addEventListener("change", () => answer() && submit());
  form.addEventListener("submit", submit);
  new ResizeObserver(redraw).observe(canvas);
}

/**
 * @param {Drawn} drawn
 * @returns {Mark[]}
 */
export function marksOf(drawn) {
  if ("x" in drawn)
    return [{ mark: "patterns", points: [{ at: drawn.x, high: !!drawn.y }], wrong: [], size: 1.4 }];
  const [[a, b], [c, d]] = drawn.through;
  const line = [a * d - c * b, b - d, c - a];
  return [
    { mark: "line", line, colour: "proof", stroke: "solid", width: 3 },
    { mark: "dots", at: drawn.through, colour: "proof", size: 10 },
  ];
}
