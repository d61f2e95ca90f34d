// A room: who plays, whose move it is, and the stage for the phase that the round is in.
//
// The one rule for layout: what comes and goes during a round takes its place in a band of fixed height, lies over
// the header, or goes below every control. So nothing moves a key while a finger is on its way to it.

import { useEffect } from "preact/hooks";
import { resumeGuesses } from "../../net/moves";
import { type WithState, can, hasClock, isAlone, isMatchOver, ownSeat, setsForGroup } from "../../rules/state";
import { store } from "../../store";
import { classes } from "../../ui/attributes";
import { HostPanel, HostTools } from "../class/lazy";
import { usePageLanguage } from "../setup/bot-language";
import { Chat } from "./chat";
import { useDepartures, useRuleChanges } from "./effects";
import { useHandOnWhenUnattended } from "./hand-on";
import { MatchesWon } from "./matches-won";
import { RivalBoard } from "./named-boards";
import { People } from "./people";
import { Playing } from "./playing";
import { Preparation } from "./preparation";
import { Result } from "./result";
import { OwnRoom } from "./room-settings";
import { Scoreboard } from "./scoreboard";
import { StatusLine } from "./status-line";
import { TellTurn } from "./tell-turn";
import { Toolbar } from "./toolbar";

const STAGES = { waiting: Preparation, setting: Preparation, guessing: Playing, finished: Result };

export function Room({ state }: WithState) {
  const shown = store.keptResult ?? state;
  const { round, phase } = shown;
  const { room, led, players, standings, spectators, chat_off } = state;
  useEffect(() => resumeGuesses(state), [room]);
  useHandOnWhenUnattended(state);
  useDepartures(state);
  useRuleChanges(state);
  usePageLanguage(state);
  const Stage = STAGES[phase];
  const plays = !setsForGroup(state);
  const alone = isAlone(state);
  const hasCompany = !(alone || players.some(({ bot }) => bot)) || Boolean(spectators) || store.chat.length > 0;
  return (
    <main
      class={classes(
        "room",
        plays && `phase-${phase}`,
        !led && standings && "rivals",
        hasClock(state) && "timed",
        alone && "alone",
      )}
    >
      <div class="stack play">
        {plays ? (
          <>
            <Scoreboard state={shown} />
            <StatusLine state={state} shown={shown} />
            <Stage key={round} state={shown} />
            {phase !== "finished" && <TellTurn state={state} />}
          </>
        ) : (
          <HostPanel state={state} />
        )}
        <Toolbar state={state} />
        {!isMatchOver(shown) && <MatchesWon state={state} />}
        {led && !alone && plays && ownSeat(state)?.host && <HostTools state={state} />}
      </div>
      <div class="stack side">
        {can(shown, "guess") && <RivalBoard key={round} state={state} />}
        {hasCompany && !chat_off && <Chat state={state} />}
        {alone && !spectators ? <OwnRoom state={state} /> : <People state={state} />}
      </div>
    </main>
  );
}
