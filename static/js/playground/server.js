/**
 * Every action goes through htmx's one queue, in order. Each says which version and step were on
 * screen when it left, so a retry or a second tab can never apply it to the wrong state.
 */

/** @import { Reply } from "../common/network.js" */
/** @import { FrameBatch } from "./types.js" */
import htmx from "htmx.org";
import { byId, element } from "../common/dom.js";
import { isDelayed, persist } from "./connection.js";
import { scene } from "./scene.js";
import { adopt, currentEditId, mayEdit, root } from "./session.js";

/** @typedef {{ request: { action: string }, forgone?: Reply }} Context */

/** The parts that only a whole reply fills. */
const EDIT_PARTS = ["points", "fields"];

/** Requests that are queued or on their way. @type {Set<Context>} */
const unanswered = new Set();
const events = new EventTarget();

const isKeep = (/** @type {Context} */ ctx) => ctx.request.action.endsWith("/page/keep");

/** Whether an action is under way. Storing Play's step does not count. */
export const isBusy = () => [...unanswered].some((ctx) => !isKeep(ctx));

export const isIdle = () => unanswered.size === 0;

/**
 * "settled": the last of the user's actions has been answered. "idle": so has every request.
 * "failed": the server could not carry out an action.
 * @param {"settled" | "idle" | "failed"} name
 * @param {() => void} listener
 */
export function onServer(name, listener) {
  events.addEventListener(name, listener);
}

/**
 * Queue an action.
 * @param {string} action
 * @param {Record<string, string | number>} [values]
 */
export function post(action, values = {}) {
  htmx.ajax("POST", `${root}/page/${action}`, { source: document.body, values });
}

/** Replies leave out a costly part of the page while it is closed, so ask for any that is open. */
export function refreshIfStale() {
  const stale = openParts().filter((part) => scene.filled[part] === false);
  if (stale.length) post(stale.some((part) => EDIT_PARTS.includes(part)) ? "refresh" : "keep");
}

function openParts() {
  return [document.body.dataset.tab ?? "", byId("settings").hidden ? "" : "fields"];
}

/**
 * The frames that follow a step.
 * @param {{ after: number, every: number, count: number }} span
 * @returns {Promise<FrameBatch>}
 */
export async function fetchFrames({ after, every, count }) {
  const url = `${root}/page/frames?after=${after}&every=${every}&count=${count}`;
  return contentOf(await persist(url, { headers: identity() })) ?? { frames: [], stops: true };
}

/**
 * A reply's JSON; or else null, with its problem put on show.
 * @param {Reply} reply
 */
export function contentOf({ text, problem }) {
  if (problem) byId("notice").textContent = problem;
  return problem ? null : JSON.parse(text);
}

/**
 * Ask about the step on screen, outside the queue, since nothing is stored.
 * @param {string} path
 * @param {Record<string, string | number> | URLSearchParams | Blob} values
 */
export function ask(path, values) {
  const isBody = values instanceof Blob || values instanceof URLSearchParams;
  const body = isBody
    ? values
    : new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)]));
  const headers = { ...identity(), "X-Step": String(scene.frame.step) };
  return persist(`${root}/page/${path}`, { method: "POST", headers, body });
}

/**
 * Put HTML from the server in the page.
 * @param {string} text
 * @param {Element} [target]  for whatever is not in a partial
 */
export function swap(text, target) {
  return htmx.swap({
    text,
    target: target ?? document.body,
    sourceElement: document.body,
    swap: target ? "innerHTML" : "none",
  });
}

/** Route htmx's requests through this module. */
export function startServer() {
  document.addEventListener("htmx:config:request", (event) => {
    const { ctx } = event.detail;
    const isOff = ctx.sourceElement.getAttribute("aria-disabled") === "true";
    // Edits wait for the connection to return, but impatient clicks on Step must not pile up.
    const piles = isDelayed() && ctx.sourceElement.closest("#transport");
    if (isOff || piles || !mayEdit()) event.preventDefault();
    else unanswered.add(ctx);
  });

  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    Object.assign(ctx, { fetch: send.bind(null, ctx) });
    const lastRow = scene.moment.frame.step;
    Object.assign(ctx.request.headers, identity(), {
      Accept: "*/*", // so that a refusal comes as problem details
      "X-Version": String(scene.moment.version),
      "X-Step": String(scene.frame.step),
      ...("phase" in scene.frame && { "X-Phase": String(scene.frame.phase) }),
      "X-Points-From": byId("points-from", HTMLSelectElement)?.value ?? "0",
      ...(scene.filled.traces && {
        "X-First-Row": String(lastRow + 2 - byId("rows-0").childElementCount),
        "X-Last-Row": String(lastRow),
      }),
      "X-Open": openParts().join(" "),
      "X-Racing": String(Boolean(byId("transport").querySelector(".playing, .held"))),
    });
    if (!isKeep(ctx))
      for (const message of [byId("notice"), ctx.target]) message?.replaceChildren();
  });

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    const headers = ctx.response?.headers;
    const [watchId, editId] = [headers?.get("X-Watch-Id"), headers?.get("X-Edit-Id")];
    if (watchId && editId) adopt(watchId, editId);
    const status = ctx.response?.status;
    unanswered.delete(ctx);
    if (status === 200 || status === 412) scene.read(isKeep(ctx) && status === 200);
    if (status && status >= 500) events.dispatchEvent(new Event("failed"));
    if (!isBusy() && (!isKeep(ctx) || status !== 200)) events.dispatchEvent(new Event("settled"));
    if (isIdle()) events.dispatchEvent(new Event("idle"));
  });
}

/**
 * htmx's `fetch`. A problem goes to the action's target, as text.
 * @param {Context} ctx
 * @param {string} url
 * @param {RequestInit} options
 */
async function send(ctx, url, options) {
  const reply = ctx.forgone ?? (await persist(url, options));
  // The actions that wait behind this one count on its having happened.
  if (reply.failure) for (const waiting of unanswered) waiting.forgone = reply;
  return new Response(reply.problem ? element("span", reply.problem).outerHTML : reply.text, reply);
}

/**
 * The headers that say which session is on screen, and which neuron of a layer.
 * @returns {Record<string, string>}
 */
function identity() {
  const { starter = "", watchId = "" } = document.body.dataset;
  const neuron = String(scene.neuron);
  if (currentEditId()) return { "X-Neuron": neuron, "X-Edit-Id": currentEditId() };
  return { "X-Neuron": neuron, "X-Starter": encodeURIComponent(starter), "X-Watch-Id": watchId };
}
