/** A square of checkboxes that can be painted by dragging, or crossed with the arrow keys. */

/** @param {HTMLElement} grid */
export function startPixels(grid) {
  const cells = [...grid.querySelectorAll("input")];
  const side = Math.sqrt(cells.length);
  /** What a drag leaves behind: the opposite of the pixel where it began. @type {boolean | null} */
  let ink = null;

  /** @param {PointerEvent} event */
  const paint = ({ clientX, clientY }) => {
    const under = document.elementFromPoint(clientX, clientY);
    const cell = cells.find((each) => each === under);
    if (!cell || cell.checked === ink) return;
    ink ??= !cell.checked;
    cell.checked = ink;
    cell.dispatchEvent(new Event("input", { bubbles: true }));
  };
  grid.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    ink = null;
    grid.setPointerCapture(event.pointerId);
    paint(event);
  });
  grid.addEventListener("pointermove", (event) => {
    if (grid.hasPointerCapture(event.pointerId)) paint(event);
  });
  // The pointer has painted already; a click that comes from the keyboard has not.
  grid.addEventListener("click", (event) => event.detail && event.preventDefault());

  grid.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = cells[cells.indexOf(/** @type {HTMLInputElement} */ (event.target)) + by];
    if (!next) return;
    for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
  });
}
