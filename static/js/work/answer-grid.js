/** The grid of grading/grid.html: it moves, and takes a pasted range, as a spreadsheet does. */

export class AnswerGrid {
  #table;
  #cells;
  /** The name of each column, such as "net". */
  #columns;
  #onChange;

  /**
   * @param {Element} table
   * @param {() => void} onChange  called after each of the user's edits
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
    this.#cells = [...table.querySelectorAll("input")];
    this.#columns = [...new Set(this.#cells.map(({ name }) => name.split("-")[1]))];
    for (const [index, cell] of this.#cells.entries()) {
      cell.addEventListener("keydown", (event) => this.#move(event, index));
      cell.addEventListener("paste", (event) => this.#paste(event, index));
      cell.addEventListener("input", () => this.#write(cell, cell.value));
    }
  }

  /**
   * Take the marks from the server's copy, but not for rows that were edited meanwhile.
   * @param {ParentNode} page  which holds that copy
   */
  showMarks(page) {
    const rows = this.#table.querySelectorAll("tr");
    for (const [index, marked] of page.querySelectorAll(".answer-grid tr").entries()) {
      const [cells, copies] = [rows[index], marked].map((row) => [
        ...row.querySelectorAll("input"),
      ]);
      if (cells.some(({ value }, i) => value.trim() !== copies[i].value)) continue;
      for (const [i, cell] of cells.entries()) cell.ariaInvalid = copies[i].ariaInvalid;
      const signs = marked.querySelectorAll(".mark > *");
      rows[index].querySelector(".mark")?.replaceChildren(...signs);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  #move(event, index) {
    const [cell, width] = [this.#cells[index], this.#columns.length];
    const by = { Enter: 1, ArrowDown: width, ArrowUp: -width }[event.key];
    if (!by) return;
    if (event.key === "Enter" && !cell.value && /-(bias|w\d+)$/.test(cell.name)) {
      const start = [...this.#table.querySelectorAll(".start td")].slice(0, -1);
      const above = this.#cells[index - width]?.value ?? start.at(index - width)?.textContent;
      this.#write(cell, above ?? "");
    }
    const next = this.#cells[index + by];
    if (!next && event.key === "Enter") return; // past the last cell, Enter sends the form
    event.preventDefault();
    next?.focus();
    next?.select();
  }

  /**
   * A range fills the grid from this cell. Under our own headings, its columns go by name.
   * @param {ClipboardEvent} event
   * @param {number} index
   */
  #paste(event, index) {
    const text = event.clipboardData?.getData("text").replace(/[\r\n]+$/, "") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const range = text.split(/\r?\n/).map((line) => line.split("\t").map((each) => each.trim()));
    const [width, first] = [this.#columns.length, index % this.#columns.length];
    const header = range[0].map((name) => name.toLowerCase().replace(/^(b|w0)$/, "bias"));
    const isHeaded = header.some((name) => this.#columns.includes(name));
    // A range that is too wide starts with the steps and patterns, which are given.
    const skipped = first ? 0 : Math.max(0, header.length - width);
    const sources = this.#columns.map((name, column) =>
      isHeaded ? header.indexOf(name) : column - first + skipped,
    );
    const rows = range.slice(isHeaded ? 1 : 0).filter(([label]) => !/^start/i.test(label));
    for (const [down, row] of rows.entries()) {
      for (const [column, source] of sources.entries()) {
        const cell = this.#cells[index - first + down * width + column];
        if (cell && source in row) this.#write(cell, row[source]);
      }
    }
  }

  /**
   * A mark is for what was there before, so it goes.
   * @param {HTMLInputElement} cell
   * @param {string} text
   */
  #write(cell, text) {
    if (cell.value !== text) cell.value = text;
    cell.ariaInvalid = null;
    cell.closest("tr")?.querySelector(".mark")?.replaceChildren();
    this.#onChange();
  }
}
