// Players by words. The names and the words stay in view while the cells scroll.

import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import type { Report, ReportLine } from "../../../protocol";
import { choicesOf, dotted, t } from "../../../text";
import { classes } from "../../../ui/attributes";
import { DialogButton } from "../../../ui/dialogs";
import { Select } from "../../../ui/fields";
import { c } from "../text";
import { type Order, type Word, inOrder, markOf } from "./findings";
import { Key, Legend, Sign } from "./marks";

type OnOpen = (line: ReportLine, word: Word) => void;

/** With 100 players this is 2,000 cells, which an old phone draws at once, as it does not 10,000. */
const COLUMNS = 20;
/** From this many misses on, a solved board was a struggle. */
const MANY_MISSES = 3;
const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Grid({ words, report, onOpen }: { words: Word[]; report: Report; onOpen: OnOpen }) {
  const [order, setOrder] = useState<Order>("struggling");
  const [first, setFirst] = useState(0);
  const columns = words.slice(first, first + COLUMNS);
  const starts = [...words.keys()].filter((at) => at % COLUMNS === 0);
  const pages = starts.map((at): [number, string] => [at, `${at + 1}–${Math.min(at + COLUMNS, words.length)}`]);
  return (
    <>
      <div class="row">
        <Select label={c.order} value={order} choices={choicesOf(c.orders)} onChange={setOrder} />
        {pages.length > 1 && <Select label={c.columns} value={first} choices={pages} onChange={setFirst} />}
      </div>
      <div class="grid" tabIndex={0} role="group" aria-label={c.gridHelp} onKeyDown={moveFocus}>
        <table>
          <thead>
            <tr>
              <td>
                <DialogButton kind="quiet" text={c.key} heading={c.key} content={() => <Key />} />
              </td>
              {columns.map(({ secret, solved, played }) => (
                <th scope="col" title={secret}>
                  <b translate={false}>{secret}</b> <small>{`${solved}/${played}`}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {inOrder(report, order).map((line) => (
              <tr key={line.player}>
                <th scope="row">
                  <b>{line.name}</b> <small>{dotted(c.solvedOf(line.solved, words.length), line.left && c.left)}</small>
                </th>
                {columns.map((word) => (
                  <td>{cell(line, word, onOpen)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Legend shown={new Set(report.players.flatMap(({ outcomes = [] }) => outcomes))} />
    </>
  );
}

function cell(line: ReportLine, word: Word, onOpen: OnOpen) {
  const mark = markOf(line, word);
  const { outcome, misses, isLate } = mark;
  const label = `${line.name}, ${word.secret}: ${c.outcomes[outcome]}`;
  if (misses === undefined) {
    return (
      <span class={`cell ${outcome}`} role="img" aria-label={label}>
        <Sign {...mark} />
      </span>
    );
  }
  return (
    <button
      class={classes("cell", outcome, outcome === "solved" && misses >= MANY_MISSES && "strained")}
      tabIndex={-1}
      aria-label={`${label}, ${t.misses(misses)}${isLate ? `, ${c.late}` : ""}`}
      onClick={() => onOpen(line, word)}
    >
      <Sign {...mark} />
    </button>
  );
}

/** The grid is one stop for Tab, and the arrows go from board to board. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>) {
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
