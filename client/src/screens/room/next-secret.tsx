// Hiding the next round's secret from the result, so that a match over days takes one visit a round.

import { hideNextSecret } from "../../net/moves";
import type { State } from "../../protocol";
import { type WithState, can, isMatchOver, opponent } from "../../rules/state";
import { t } from "../../text";
import { OwnSecret, SecretForm, type SetSecret } from "../games/secret-form";

/** The computer is never kept waiting, and the end of a match is left in peace until someone asks for another. */
export function hidesNext(state: State) {
  const other = opponent(state);
  const isWanted = !isMatchOver(state) || state.players.some(({ rematch }) => rematch);
  return Boolean(state.sets_next && can(state, "rematch") && other && !other.bot && isWanted);
}

export function NextSecret({ state }: WithState) {
  const { next, next_secret, alphabet } = state;
  const coming: State = {
    ...state,
    ...next,
    phase: "setting",
    alphabet: next ? undefined : alphabet,
    secret: next_secret?.secret,
    hint: next_secret?.hint,
  };
  const hide: SetSecret = (typed) => hideNextSecret(state, typed);
  return (
    <div class="stack tight next-secret">
      {next_secret ? (
        <OwnSecret state={coming} onSet={hide} />
      ) : (
        <SecretForm state={coming} heading={t.hideNext} onSet={hide} />
      )}
    </div>
  );
}
