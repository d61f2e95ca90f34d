// Alone or against the computer, the words follow the page's language, unless one was chosen for them.

import { useEffect } from "preact/hooks";
import { act } from "../../net/requests";
import type { State } from "../../protocol";
import { can, isAlone, opponent, upcoming } from "../../rules/state";
import { store } from "../../store";

export function usePageLanguage(state: State) {
  // A day's word is in the language that its link or its button asked for.
  const follows = Boolean(opponent(state)?.bot) || (isAlone(state) && !state.rules.daily);
  useEffect(() => {
    if (follows && store.current) followPageLanguage(state);
  }, [follows, store.preferences.language, state.phase, store.current]);
}

/** A secret that is already hidden keeps its language, since a change would discard it. */
export async function followPageLanguage(state: State) {
  const { language, rules: chosen } = store.preferences;
  const { game, rules } = upcoming(state);
  const isBetweenSecrets = state.phase === "finished" || (state.phase !== "guessing" && state.secret == null);
  if (chosen.hangman?.language || !rules.language || rules.language === language) return;
  if (isBetweenSecrets && can(state, "configure"))
    await act({ type: "configure", game, rules: { ...rules, language } });
}
