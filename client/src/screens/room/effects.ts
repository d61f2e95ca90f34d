// What a room does by itself when something changes.

import { useEffect, useRef } from "preact/hooks";
import { act } from "../../net/requests";
import type { State } from "../../protocol";
import { can, lineOf, opponent } from "../../rules/state";
import { notify, store } from "../../store";
import { t } from "../../text";
import { lastRules } from "../setup/last-choice";

/** Says who has left a room for two. After a round, the result says it instead. */
export function useDepartures({ players, led, phase }: State) {
  const before = useRef(players);
  useEffect(() => {
    const gone = before.current.find(({ player, bot }) => !bot && !lineOf(players, player));
    if (gone && !led && phase !== "finished") notify(t.hasLeft(gone.name));
    before.current = players;
  }, [players]);
}

/** Against the computer, the words follow a switch of the page's language, unless one was chosen for them. */
export function useLanguageAgainstBot(state: State) {
  const { language } = lastRules("hangman");
  const followed = useRef(language);
  useEffect(() => {
    if (followed.current === language || state.phase === "guessing" || !store.current) return;
    followed.current = language;
    const { game, rules } = state.next ?? state;
    if (opponent(state)?.bot && can(state, "configure") && rules.language && rules.language !== language) {
      act({ type: "configure", game, rules: { ...rules, language } });
    }
  }, [language, state.phase, store.current]);
}
