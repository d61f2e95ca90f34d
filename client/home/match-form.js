// Choosing a match: the game, the way to play it, and its length.

import { app } from "../app.js";
import { Figure } from "../art/figure.js";
import { Icon, Toro, Vaca } from "../art/icons.js";
import { t } from "../text/language.js";
import { Select } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { Choices } from "./choices.js";
import { numbers } from "./rules-form.js";

/** @import { Game } from "../protocol.js" */
/** @typedef {keyof typeof LENGTHS} MatchFormat */

/** By turns a match has an even length, so that both set as often. */
const LENGTHS = {
  classic: { usual: 4, others: [2, 6, 10, 20] },
  duel: { usual: 3, others: [1, 5, 10, 20] },
  race: { usual: 3, others: [1, 5, 10, 20] },
};

/** @param {MatchFormat} format */
export function usualRounds(format) {
  return LENGTHS[format].usual;
}

/** @param {{ game: Game, figure?: "gallows" | "tree" | null, onChange: (game: Game) => void }} props */
export function GameChoice({ game, figure, onChange }) {
  const tick = () => html`<span class="tick">${h(Icon, { name: "check" })}</span>`;
  const scene = h(Figure, { figure: figure ?? app.preferences.figure, misses: 0, limit: 6, mood: "saved" });
  const herd = html`<span class="herd">${h(Toro, {})}${h(Vaca, {})}</span>`;
  return Choices({
    legend: t.game,
    kind: "games",
    value: game,
    choices: [
      ["hangman", html`${scene}<b>${t.games.hangman}</b>${tick()}`],
      ["toros_vacas", html`${herd}<b>${t.games.toros_vacas}</b>${tick()}`],
    ],
    onChange,
  });
}

/** @param {{ format: MatchFormat, onChange: (format: MatchFormat) => void }} props */
export function FormatChoice({ format, onChange }) {
  const formats = /** @type {MatchFormat[]} */ (Object.keys(LENGTHS));
  // All the explanations lie on one spot, so that choosing moves nothing.
  return html`<div class="formats">
    ${Choices({
      legend: t.options.format,
      kind: "segments",
      value: format,
      choices: formats.map((each) => [each, t.formats[each]]),
      onChange,
    })}
    ${formats.map((each) => html`<p class="muted" aria-hidden=${each !== format}>${t.formatsExplained[each]}</p>`)}
  </div>`;
}

/** @param {{ format: MatchFormat, rounds: number | null, onChange: (rounds: number | null) => void }} props */
export function RoundsChoice({ format, rounds, onChange }) {
  const { usual, others } = LENGTHS[format];
  /** @type {[number | null, string][]} */
  const choices = [...numbers([usual, ...others], rounds), [null, t.noEnd]];
  return Select({ label: t.options.rounds, value: rounds, choices, onChange });
}
