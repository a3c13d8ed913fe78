/** Keeps the open analysis tab current: after each step, and all through a drag. */

/** @import { Insight, Sequel } from "./types.js" */
import { byId } from "../common/dom.js";
import { isPlaying } from "./player.js";
import { scene } from "./scene.js";
import { ask, contentOf, isBusy, onServer, swap } from "./server.js";

const TABS = ["why", "scores", "spaces", "rates"];

/** @typedef {{ of: "point" | "line", index: number, values: Record<string, string | number> }} Drag */

/** @type {Drag | null} */
let drag = null;
let plane = "0";
let isAsking = false;
let isStale = false;
/** What the tab holds the answer to. */
let shown = { world: scene.world, question: "", step: 0 };

/**
 * Show what dropping here would lead to; null once the drag is over.
 * @param {Drag | null} next
 */
export function previewDrag(next) {
  if (JSON.stringify(next) === JSON.stringify(drag)) return;
  drag = next;
  refresh();
}

/** Follow the tabs and the session. */
export function startInsight() {
  byId("tabs").addEventListener("change", refresh);
  scene.on("moment", refresh);
  onServer("settled", refresh);
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    Object.assign(ctx.request.headers, { "X-Analysed": shown.step, "X-Plane": plane });
  });
  byId("spaces").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    plane = target.value;
    for (const menu of byId("spaces").querySelectorAll("select")) menu.value = plane;
    refresh();
  });
}

const openTab = () => TABS.find((tab) => tab === document.body.dataset.tab) ?? "";

/** One question at a time, always about the latest state. */
async function refresh() {
  isStale = true;
  if (isAsking) return;
  isAsking = true;
  await null; // let a drop post its edit, and a reply fire all its events
  while (isStale && !isBusy()) {
    isStale = false;
    await update().catch(reportError);
  }
  isAsking = false;
}

async function update() {
  const [tab, asked, world] = [openTab(), drag, scene.world];
  if (!tab && !asked && !scene.preview) {
    const { overlays, spaces } = scene.insight;
    shown.question = "";
    if (overlays.length || spaces.length)
      scene.setInsight({ overlays: [], spaces: [], paths: [] }, null);
    return;
  }
  const query = new URLSearchParams({
    tab,
    plane,
    panels: String(Boolean(asked || scene.preview)), // a drag previews them, and its end restores them
    ...(asked && { [asked.of]: String(asked.index) }),
  });
  const question = [query, scene.neuron].join();
  const step = tab === "rates" ? 0 : scene.frame.step; // the rates are the same at every step
  const isHeld = !asked && world === shown.world && question === shown.question;
  if (isHeld && step === shown.step) return;
  const { sequel, frame } = scene.moment;
  const follows = isHeld && step === shown.step + 1 && step === frame.step;
  const insight =
    follows && sequel?.tab === tab && String(sequel.plane) === plane
      ? continued(sequel)
      : await fetched(query, asked);
  if (!insight || world !== scene.world || tab !== openTab() || (asked && !drag)) return;
  if (insight.html) await swap(insight.html);
  scene.setInsight(insight, isPlaying() ? null : insight.frame);
  shown = { world, question: asked ? "" : question, step };
}

/**
 * @param {URLSearchParams} query
 * @param {Drag | null} asked
 * @returns {Promise<Insight | null>}
 */
async function fetched(query, asked) {
  const reply = await ask(`insight?${query}`, asked?.values ?? {});
  return asked && reply.problem ? null : contentOf(reply); // the drop will say why
}

/**
 * What the tab holds, taken one step on.
 * @param {Sequel} sequel
 * @returns {Insight}
 */
function continued({ html, overlays, spaces, tips }) {
  const held = scene.insight;
  return {
    html,
    frame: null,
    overlays: overlays ?? held.overlays,
    spaces: spaces.map((space, learner) => space ?? held.spaces[learner]),
    paths: tips.map((tip, learner) => [...held.paths[learner], tip]),
  };
}
