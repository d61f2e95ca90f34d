// A room: who plays, whose move it is, and the stage for the phase that the round is in.
//
// The one rule for layout: what comes and goes during a round takes its place in a band of fixed height, lies over
// the header, or goes below every control. So nothing moves a key while a finger is on its way to it.

import { app } from "../app.js";
import { Desk, HostTools } from "../class/lazy.js";
import { resumeGuesses } from "../net/moves.js";
import { can, ownSeat, quizmaster } from "../rules/round.js";
import { classes, h, html } from "../ui/html.js";
import { useEffect } from "../vendor/hooks.js";
import { Chat } from "./chat.js";
import { useDepartures, useLanguageAgainstBot } from "./effects.js";
import { People } from "./people.js";
import { Playing, RivalBoard } from "./playing.js";
import { Preparation } from "./preparation.js";
import { Finished } from "./result.js";
import { Scoreboard } from "./scoreboard.js";
import { StatusLine } from "./status-line.js";
import { Toolbar } from "./toolbar.js";

const STAGES = { waiting: Preparation, setting: Preparation, guessing: Playing, finished: Finished };

/** @param {{ state: import("../protocol.js").State }} props */
export function Room({ state }) {
  const { room, round, phase, you, led, players, standings } = state;
  useEffect(() => resumeGuesses(room), [room]);
  useDepartures(state);
  useLanguageAgainstBot(state);
  const setsForAll = quizmaster(state)?.player === you.player;
  const company = !players.some(({ bot }) => bot) || Boolean(state.spectators) || app.chat.length > 0;
  return html`<main class=${classes("room", !setsForAll && `phase-${phase}`, !led && standings && "rivals")}>
    <div class="stack play">
      ${setsForAll
        ? h(Desk, { state })
        : [h(Scoreboard, { state }), h(StatusLine, { state }), h(STAGES[phase], { key: round, state })]}
      ${h(Toolbar, { state })} ${led && !setsForAll && ownSeat(state)?.host && h(HostTools, { state })}
    </div>
    <div class="stack side">
      ${can(state, "guess") && h(RivalBoard, { key: round, state })}
      ${company && !state.chat_off && h(Chat, { state })} ${h(People, { state })}
    </div>
  </main>`;
}
