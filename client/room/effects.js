// What a room does by itself when something changes.

import { app, notify } from "../app.js";
import { act } from "../net/moves.js";
import { can, opponent } from "../rules/round.js";
import { t } from "../text/language.js";
import { useEffect, useRef } from "../vendor/hooks.js";

/** @import { State } from "../protocol.js" */

/**
 * Says who has left a room for two. After a round, the result says it instead.
 * @param {State} state
 */
export function useDepartures({ players, led, phase }) {
  const before = useRef(players);
  useEffect(() => {
    const gone = before.current.find(({ player, bot }) => !bot && !players.some((now) => now.player === player));
    if (gone && !led && phase !== "finished") notify(t.hasLeft(gone.name));
    before.current = players;
  }, [players]);
}

/**
 * Against the computer, the words follow a switch of the page's language, from the next round on.
 * @param {State} state
 */
export function useLanguageAgainstBot(state) {
  const { language } = app.preferences;
  const followed = useRef(language);
  useEffect(() => {
    if (followed.current === language || state.phase === "guessing" || !app.current) return;
    followed.current = language;
    const { game, rules } = state.next ?? state;
    if (opponent(state)?.bot && can(state, "configure") && rules.language && rules.language !== language) {
      act({ type: "configure", game, rules: { ...rules, language } });
    }
  }, [language, state.phase, app.current]);
}
