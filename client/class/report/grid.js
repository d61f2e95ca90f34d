// Pupils by words. The names and the words stay in view while the cells scroll.

import { t } from "../../text/language.js";
import { DialogButton, Select } from "../../ui/controls.js";
import { classes, h, html } from "../../ui/html.js";
import { useState } from "../../vendor/hooks.js";
import { c } from "../text/phrases.js";
import { ORDERS, markOf, outcomeOf } from "./findings.js";

/** @import { ReportLine as Pupil } from "../../protocol.js" */
/** @import { Word } from "./findings.js" */

/** With 100 pupils this is 2,000 cells, which an old phone draws at once, as it does not 10,000. */
const COLUMNS = 20;
/** From this many misses on, a solved board was a struggle. */
const MANY_MISSES = 3;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {{ words: Word[], pupils: Pupil[], onOpen: (pupil: Pupil, word: Word) => void }} props */
export function Grid({ words, pupils, onOpen }) {
  const [order, setOrder] = useState(/** @type {keyof typeof ORDERS} */ ("struggling"));
  const [first, setFirst] = useState(0);
  const columns = words.slice(first, first + COLUMNS);
  const orders = /** @type {[typeof order, string][]} */ (Object.entries(c.orders));
  /** @type {[number, string][]} */
  const pages = words.flatMap((_, at) =>
    at % COLUMNS ? [] : [[at, `${at + 1}–${Math.min(at + COLUMNS, words.length)}`]],
  );

  /** @type {(pupil: Pupil, word: Word) => unknown} */
  const cell = (pupil, word) => {
    const board = pupil.boards[word.column];
    if (!board) return html`<td />`;
    const outcome = outcomeOf(board);
    if (board.open) return html`<td><span role="img" aria-label=${c.cell.open}>${markOf(board)}</span></td>`;
    const label = `${pupil.name}, ${word.secret}: ${c.cell[outcome]}, ${t.misses(board.misses)}`;
    const kind = classes("cell", outcome, board.solved && board.misses >= MANY_MISSES && "strained");
    return html`<td>
      <button class=${kind} tabindex="-1" aria-label=${label} onClick=${() => onOpen(pupil, word)}>${markOf(board)}</button>
    </td>`;
  };
  /** @param {Pupil} pupil */
  const row = (pupil) => html`<tr key=${pupil.player}>
    <th scope="row"><b>${pupil.name}</b> <small>${c.solvedOf(pupil.solved, pupil.played)}${pupil.left && ` · ${c.left}`}</small></th>
    ${columns.map((word) => cell(pupil, word))}
  </tr>`;
  /** @param {Word} word */
  const head = ({ secret, solved, played }) =>
    html`<th scope="col" title=${secret}><b translate=${false}>${secret}</b> <small>${solved}/${played}</small></th>`;

  return html`
    <div class="row">
      ${Select({ label: c.order, value: order, choices: orders, onChange: setOrder })}
      ${pages.length > 1 && Select({ label: c.columns, value: first, choices: pages, onChange: setFirst })}
    </div>
    <div class="grid" tabindex="0" role="group" aria-label=${c.gridHelp} onKeyDown=${moveFocus}>
      <table>
        <thead><tr><td>${h(DialogButton, { kind: "quiet", heading: c.key, content: key }, c.key)}</td>${columns.map(head)}</tr></thead>
        <tbody>${[...pupils].sort(ORDERS[order]).map(row)}</tbody>
      </table>
    </div>
  `;
}

function key() {
  return html`<dl class="marks">${c.marks.map(([mark, meaning]) => html`<dt>${mark}</dt><dd>${meaning}</dd>`)}</dl>
    <p class="muted">${c.tapCell}</p>`;
}

/**
 * The grid is one stop for Tab, and the arrows go from board to board.
 * @param {KeyboardEvent & { currentTarget: HTMLElement }} event
 */
function moveFocus(event) {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const table = event.currentTarget.querySelector("table");
  const from = document.activeElement?.closest("td");
  if (!from) return table?.tBodies[0]?.querySelector("button")?.focus();
  const [down, right] = step;
  let [y, x] = [from.closest("tr")?.rowIndex ?? 0, from.cellIndex];
  for (let cell; (cell = table?.rows[(y += down)]?.cells[(x += right)]);) {
    const button = cell.querySelector("button");
    if (button) return button.focus();
  }
}
