/** Asks the server for HTML. */

const UNANSWERED = "The server did not answer, so this is out of date. Try again.";

/**
 * The reply as a document, or else null.
 * @param {string} address
 * @param {Element | null} problem  where to say that there was none
 */
export async function fetchPage(address, problem) {
  const reply = await fetch(address).catch(() => null);
  const html = reply?.ok ? await reply.text().catch(() => "") : "";
  problem?.replaceChildren(html ? "" : UNANSWERED);
  return html ? new DOMParser().parseFromString(html, "text/html") : null;
}
