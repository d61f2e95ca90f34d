// A party on the big screen. It is a spectator, so it is sent no secret or letters until the round ends.

import { app } from "../app.js";
import { Bunting, Confetti } from "../art/icons.js";
import { Hint } from "../games/secret.js";
import { t } from "../text/language.js";
import { html } from "../ui/html.js";
import { QrCode, RoomCode } from "./invite.js";
import { Standings } from "./party.js";
import { Avatar } from "./people.js";
import { Secret } from "./result.js";
import { headline } from "./status.js";

/** @import { State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Projector({ state }) {
  const { phase, hint, secret, result } = state;
  const guessers = state.players
    .filter(({ role }) => role === "guesser")
    .map((person) => html`<li key=${person.player}><${Avatar} person=${person} />${person.name}</li>`);
  return html`<main class="projector">
    <${Bunting} />
    <section class="card stack">
      <h2>${t.scanToJoin}</h2>
      <${QrCode} />
      <${RoomCode} room=${state.room} />
      <p class="address">${app.invite.replace(/^https?:\/\/|\/?\?.*$/g, "")}</p>
    </section>
    <div class="stack">
      <h1 aria-live="polite">${phase === "waiting" ? t.games[state.game] : headline(state)}</h1>
      ${secret != null ? html`<${Secret} state=${state} />` : html`<${Hint} hint=${hint} />`}
      ${phase === "waiting"
        ? html`<p class="centred">${t.gathered(guessers.length)}</p>
            <ul class="crowd">${guessers}</ul>`
        : html`<${Standings} state=${state} />`}
    </div>
    ${result?.winner === "guesser" && html`<${Confetti} />`}
  </main>`;
}
