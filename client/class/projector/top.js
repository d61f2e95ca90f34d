// The top of the table between words, and the podium at the end.

import { Icon } from "../../art/icons.js";
import { t } from "../../text/language.js";
import { classes, h, html } from "../../ui/html.js";
import { c } from "../text/phrases.js";
import { leaders } from "../../rules/leaders.js";

/** @import { Line, Step } from "../../rules/leaders.js" */

/** What fits on 1280 by 720 in type that the back row reads. */
const IN_TOP = { steps: 5, names: 6 };
const ON_PODIUM = { steps: 3, names: 5 };
const ALONE_ON_PODIUM = { steps: 1, names: 18 };
/** More names than this go in columns. */
const IN_A_LINE = 3;

/** @param {{ table: Line[] }} props */
export function Top({ table }) {
  /** @param {Step} step */
  const line = (step) => html`<li class="medal-${step.place}">
    <b class="medal">${step.place}</b>
    <span class=${classes("names", step.names.length > IN_A_LINE && "many")}>${namesOn(step)}</span>
    <span>${c.solvedCount(step.solved)} · ${t.misses(step.misses)}</span>
  </li>`;
  return html`<ol class="top-table" aria-label=${c.table}>${leaders(table, IN_TOP).map(line)}</ol>`;
}

/** @param {{ table: Line[] }} props */
export function Podium({ table }) {
  const wide = table.filter(({ place }) => place === 1).length > ON_PODIUM.names;
  const steps = leaders(table, wide ? ALONE_ON_PODIUM : ON_PODIUM);
  if (steps.length === 0) return html`<p class="count">${c.wellPlayed}</p>`;
  /** @type {(step: Step, index: number) => unknown} */
  const block = (step, index) => html`<li class="medal-${index + 1}">
    <span class="names" style=${{ "--names": Math.max(step.names.length, 1) }}>${namesOn(step)}</span>
    <span class="block">
      <b>${index === 0 && h(Icon, { name: "trophy" })}${step.place}</b>
      <span>${c.solvedCount(step.solved)} · ${t.misses(step.misses)}</span>
    </span>
  </li>`;
  return html`<ol class=${classes("podium", wide && "shared")} aria-label=${c.table}>${steps.map(block)}</ol>`;
}

/** @param {Step} step */
function namesOn({ names, count }) {
  return (names.length > 0 ? names : [count > 1 ? c.tied(count) : c.wellPlayed]).map((name) => html`<b>${name}</b>`);
}
