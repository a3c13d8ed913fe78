/** One learner's weight space. A click starts it from those weights. */

/** @import { Drawing, Mark } from "../drawing/description.js" */
import { byId } from "../common/dom.js";
import { paint, pixelIn } from "../drawing/canvas.js";
import { onThemeChange, readTheme } from "../drawing/theme.js";
import { holds, snap, squareAround } from "../drawing/viewport.js";
import { scene } from "./scene.js";
import { post } from "./server.js";

/** @type {Drawing} */
const BLANK = { kind: "bare", bounds: squareAround([]), across: "", up: "", marks: [] };

const living = new WeakSet();

/** Bring to life any canvas that is new. From then on it follows the scene. */
export function startSpaces() {
  for (const learner of scene.world.learners.keys()) {
    const canvas = byId(`space-${learner}`);
    if (!living.has(canvas)) new WeightSpace(learner);
    living.add(canvas);
  }
}

class WeightSpace {
  /** @type {import("../drawing/viewport.js").Viewport | undefined} */
  #viewport;

  /** @param {number} learner */
  constructor(learner) {
    this.learner = learner;
    this.canvas = byId(`space-${learner}`, HTMLCanvasElement);
    const draw = () => this.#draw();
    new ResizeObserver(draw).observe(this.canvas);
    onThemeChange(draw);
    scene.on("insight", draw);
    this.canvas.addEventListener("click", (event) => this.#choose(event));
  }

  #draw() {
    const caption = byId(`caption-${this.learner}`);
    if (caption) caption.textContent = scene.insight.spaces[this.learner]?.caption ?? "";
    this.#viewport = paint(this.canvas, this.#drawing(), readTheme())?.viewport;
  }

  /** @returns {Drawing} */
  #drawing() {
    const { spaces, paths } = scene.insight;
    const [drawing, path] = [spaces[this.learner]?.drawing, paths[this.learner]];
    if (!drawing) return BLANK;
    /** @type {Mark[]} */
    const travelled = [
      { mark: "path", at: path, colour: "ink", stroke: "solid", width: 1.5 },
      { mark: "diamond", at: path.slice(-1), colour: "ink" },
    ];
    return { ...drawing, marks: [...drawing.marks, ...travelled], widens: true, dodges: true };
  }

  /** @param {MouseEvent} event */
  #choose(event) {
    const space = scene.insight.spaces[this.learner];
    if (!space || !this.#viewport) return;
    const { bounds } = this.#viewport;
    const at = this.#viewport.fromPixels(pixelIn(this.canvas, event));
    if (!holds(bounds, at)) return;
    const weights = space.through.map((weight) => Number(weight.toPrecision(6)));
    [weights[space.axes[0]], weights[space.axes[1]]] = snap(bounds, at);
    post(`learners/${this.learner}/start`, { weights: weights.join(" "), neuron: scene.neuron });
  }
}
