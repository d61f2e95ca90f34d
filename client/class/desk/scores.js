// The whole table, which only the host sees like this.

import { t } from "../../text/language.js";
import { html } from "../../ui/html.js";
import { c } from "../text/phrases.js";

/** @param {{ state: import("../../protocol.js").State }} props */
export function Scores({ state: { table = [], match } }) {
  const rounds = match?.rounds ?? Math.max(...table.map(({ played }) => played));
  /** @param {number} boards */
  const share = (boards) => `${(100 * boards) / (rounds || 1)}%`;
  return html`<section class="card stack tight filling">
    <h2>${c.table}</h2>
    <small>${c.tableKey}</small>
    <ol class="scores scrolls" tabindex="0" aria-label=${c.table}>
      ${table.map(
        ({ player, name, place, solved, played, misses, left }) => html`<li key=${player}>
          <b class="rank">${played > 0 ? place : "–"}</b>
          <b>${name}${left && html` <small>${c.left}</small>`}</b>
          <small>${c.solvedOf(solved, played)}${solved > 0 && ` · ${t.misses(misses)}`}</small>
          <i class="shares" style=${{ "--good-share": share(solved), "--ended-share": share(played) }} />
        </li>`,
      )}
    </ol>
  </section>`;
}
