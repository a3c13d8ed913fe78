/** A phone in a lecture: it follows the screen, and answers. */

/** @import { Drawn } from "./lectures/pad.js" */
import { byId } from "./common/dom.js";
import { keepFollowing } from "./common/stream.js";
import { answerIn, cast } from "./lectures/ballot.js";
import { marksOf, startPad } from "./lectures/pad.js";
import { lockControls, onScreen, parsed, showSlide } from "./lectures/slide-view.js";

const { root, code } = document.body.dataset;
const STATUS = {
  live: "Following live",
  lost: "Connection lost. Catching up…",
  deleted: "This lecture has been deleted.",
};

const mine = () => answerIn(Number(onScreen().poll));
/** @param {string} words */
const receipt = (words) => document.getElementById("receipt")?.replaceChildren(words);

/** @param {number | Drawn} answer */
function vote(answer) {
  receipt("Sending…");
  cast(Number(onScreen().poll), answer, (problem) => {
    showMine();
    if (problem) receipt(problem);
  });
}

/** Mark the answer that the server has counted. */
function showMine() {
  const answer = mine();
  for (const each of document.querySelectorAll("[data-choice]")) {
    const isMine = each.getAttribute("data-choice") === String(answer);
    each.classList.toggle("mine", isMine);
    if (each.matches("button")) each.setAttribute("aria-pressed", String(isMine));
  }
  if (answer !== undefined && onScreen().vote === "open")
    receipt("✓ Counted. You can change it until the vote closes.");
}

/** After the close, a phone's own line stands out from the room's. @param {HTMLElement} slide */
function addOwnLine(slide) {
  const [own, canvas] = [answerIn(Number(slide.dataset.poll)), slide.querySelector("canvas")];
  if (typeof own !== "object" || !canvas?.dataset.plot) return;
  const drawing = JSON.parse(canvas.dataset.plot);
  drawing.marks.push({ ...marksOf(own)[0], stroke: "dashed", words: "yours" });
  canvas.dataset.plot = JSON.stringify(drawing);
}

/**
 * @param {string} html
 * @param {number} version
 */
function show(html, version) {
  if (String(version) === onScreen().version) return;
  const slide = /** @type {HTMLElement} */ (parsed(html).firstElementChild);
  const { poll, vote: stage, slide: index } = onScreen();
  // An edit to another slide must not take the line from under a finger.
  if (stage === "open" && slide.dataset.vote === stage && slide.dataset.poll === poll) return;
  if (slide.dataset.slide !== index || slide.dataset.poll !== poll) scrollTo(0, 0);
  addOwnLine(slide);
  showSlide(slide);
  lockControls();
  showMine();
  const [pad, own] = [document.getElementById("pad"), mine()];
  if (pad instanceof HTMLCanvasElement)
    startPad(pad, typeof own === "object" ? own : undefined, vote, receipt);
}

byId("screen").addEventListener("submit", (event) => event.preventDefault());
byId("screen").addEventListener("click", ({ target }) => {
  const choice = /** @type {Element} */ (target).closest("button")?.dataset.choice;
  if (choice) vote(Number(choice));
});
addEventListener("storage", showMine); // another tab has voted
keepFollowing({
  address: () => `${root}/join/${code}/events`,
  probe: () => `${root}/api/v1/rooms/${code}`,
  show,
  told(status) {
    if (byId("live").dataset.status === status) return;
    byId("live").dataset.status = status;
    byId("live").textContent = STATUS[status];
  },
});
