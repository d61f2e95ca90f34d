// A room's rules, in short.

import { Legend } from "../games/answers.js";
import { isParty } from "../rules/round.js";
import { t } from "../text/language.js";
import { html } from "../ui/html.js";

/** @import { State } from "../protocol.js" */

export { summarize } from "../rules/summary.js";

/** @param {{ state: State }} props */
export function HowToPlay({ state }) {
  return html`
    <p class="muted">${t.howToPlay[state.game]}</p>
    ${state.game === "toros_vacas" && html`<${Legend} />`}
    ${isParty(state) && html`<p class="muted">${t.howToPlay.party}</p>`}
  `;
}
