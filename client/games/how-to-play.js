// The rules of a room's game, with an example, one tap from the board.

import { summarize } from "../rules/summary.js";
import { t } from "../text/language.js";
import { DialogButton } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { AnswerRow, Code, Legend } from "./answers.js";

/** @import { Game, Rules, State } from "../protocol.js" */

/** @param {{ state: State } & import("../ui/controls.js").ButtonProps} props */
export function RulesButton({ state, children, ...button }) {
  const content = () => h(HowToPlay, { state });
  return h(DialogButton, { icon: "help", heading: t.games[state.game], content, ...button }, children);
}

/** @param {{ game: Game, rules: Rules }} props */
export function RuleTags({ game, rules }) {
  const tags = [t.games[game], ...summarize(game, rules)];
  return html`<ul class="tags">${tags.map((tag) => html`<li>${tag}</li>`)}</ul>`;
}

/** @param {{ state: State }} props */
function HowToPlay({ state: { game, rules, led } }) {
  return html`
    <p>${t.howToPlay[game]}</p>
    ${game === "toros_vacas" &&
    html`${h(Legend, { rules })}
      <div class="example">
        <div class="answer">${h(Code, { code: "1234" })}<small>${t.exampleSecret}</small></div>
        ${h(AnswerRow, { answer: { guess: "1356", toros: 1, vacas: 1 } })}
        <small>${t.example}</small>
      </div>`}
    <p>${t.howToWin[rules.format ?? (led ? "group" : "classic")]} ${rules.rounds && t.howToWin.match}</p>
    ${h(RuleTags, { game, rules })}
  `;
}
