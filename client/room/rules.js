// A room's rules, in short.

import { Legend } from "../games/answers.js";
import { isParty } from "../rules/round.js";
import { t } from "../text/language.js";
import { html } from "../ui/html.js";

/** @import { Game, Rules, State } from "../protocol.js" */

/**
 * @param {Game} game
 * @param {Rules} rules
 */
export function summarize(
  game,
  { max_misses, language, max_guesses, length, digits, distinct, turn_seconds, guessers },
) {
  return [
    language && t.languages[language],
    max_misses && t.misses(max_misses),
    length && t.codeShape(length, digits ?? ""),
    distinct && t.options.distinct,
    game === "toros_vacas" && (max_guesses ? t.guesses(max_guesses) : t.noLimit),
    turn_seconds && t.perGuess(t.duration(turn_seconds)),
    guessers && t.partyOf(guessers),
  ].filter(Boolean);
}

/** @param {{ state: State }} props */
export function HowToPlay({ state }) {
  return html`
    <p class="muted">${t.howToPlay[state.game]}</p>
    ${state.game === "toros_vacas" && html`<${Legend} />`}
    ${isParty(state) && html`<p class="muted">${t.howToPlay.party}</p>`}
  `;
}
