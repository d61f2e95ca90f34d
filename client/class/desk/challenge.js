// A challenge as its host sees it: the link to send, how far each person has got, and its end.

import { SecretForm } from "../../games/secret-form.js";
import { act } from "../../net/moves.js";
import { Invite } from "../../room/invite.js";
import { can } from "../../rules/round.js";
import { Button, ConfirmButton } from "../../ui/controls.js";
import { useHeading } from "../../ui/hooks.js";
import { h, html } from "../../ui/html.js";
import { busy, nextWord } from "../hosting.js";
import { challengeCounts } from "../progress.js";
import { c } from "../text/phrases.js";
import { Scores } from "./scores.js";
import { HostTools } from "./tools.js";

/** @import { State } from "../../protocol.js" */

/** @param {{ state: State }} props */
export function Challenge({ state }) {
  const { game, phase, match } = state;
  const heading = useHeading(phase);
  const { all, ended } = challengeCounts(state);
  const title = phase === "waiting" ? c.hideOne[game] : phase === "finished" ? c.challengeOver : c.sendLink;
  const headcount = phase === "finished" ? c.tookPart(all) : all > 0 ? c.endedOf(ended, all) : c.nobodyYet;
  const end = {
    action: c.endChallenge,
    question: c.sureEndChallenge(all - ended),
    onConfirm: () => act({ type: "end" }),
  };
  return html`<div class="desk stack">
    <h1 class="centred" tabindex="-1" ref=${heading}>${title}</h1>
    ${phase === "waiting" && h(Unsent, { state })}
    ${
      phase === "guessing" &&
      html`<section class="card stack tight">
      ${h(Invite, { state })}
      <p class="muted centred">${c.ownPace[game](match?.rounds ?? 1)}</p>
    </section>`
    }
    ${h(HostTools, { state })}
    ${can(state, "end") && h(ConfirmButton, { kind: "quiet", icon: "flag", ...end })}
    ${phase !== "waiting" && html`<p class="centred" role="status"><b>${headcount}</b></p>`}
    ${phase !== "waiting" && html`<div class="stack desk-band">${h(Scores, { state })}</div>`}
  </div>`;
}

/**
 * One secret is a list of one, and the challenge opens as soon as it is set.
 * @param {{ state: State }} props
 */
function Unsent({ state }) {
  if (can(state, "start")) {
    return h(
      Button,
      { kind: "primary big", icon: "bolt", "aria-busy": busy, onClick: () => nextWord(state) },
      c.openChallenge,
    );
  }
  return h(SecretForm, {
    state,
    request: (secret, hint) => ({ type: "set_list", secrets: [{ secret, hint }] }),
    onDone: () => act({ type: "start" }),
  });
}
