// A party as its host runs it: one button, always in the same place, moves the class on.

import { app } from "../../app.js";
import { OwnSecret, SecretForm } from "../../games/secret-form.js";
import { Hint, SecretText } from "../../games/secret.js";
import { act, send } from "../../net/moves.js";
import { Invite } from "../../room/invite.js";
import { ChangeGameButton } from "../../room/next.js";
import { can, lineOf } from "../../rules/round.js";
import { t } from "../../text/language.js";
import { Button, ConfirmButton } from "../../ui/controls.js";
import { useHeading } from "../../ui/hooks.js";
import { classes, h, html } from "../../ui/html.js";
import { useEffect, useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { busy, nextWord } from "../hosting.js";
import { boardCounts, guessersOf, wordNumber } from "../progress.js";
import { c } from "../text/phrases.js";
import { Scores } from "./scores.js";
import { HostTools, useOpener } from "./tools.js";

/** @import { State } from "../../protocol.js" */

/** Time for a phone that has just been woken to come back. */
const ABSENT_MS = 5000;

/** @param {{ state: State }} props */
export function Lesson({ state }) {
  const { game, phase, round, match, table } = state;
  const opener = useOpener();
  useEndWithoutAbsent(state);
  const gathering = phase === "waiting" && round === 1;
  const title = gathering ? c.gather : match?.over ? c.finalResults : c.wordOf[game](wordNumber(state), match?.rounds);
  /** @type {Parameters<typeof SecretForm>[0]["request"]} */
  const request = (secret, hint) => ({ type: "set_secret", secret, hint, round });
  return html`<div class="desk stack">
    <section class="card stack tight console" ref=${useFocusOnStep()}>
      <h1 tabindex="-1" ref=${useHeading(null)} aria-live="polite">${title}</h1>
      <p role="status">${headcount(state)}</p>
      ${h(Step, { state, onReport: () => opener.open("report") })}
    </section>
    ${h(HostTools, { state, opener })}
    <div class=${classes("stack", !gathering && "desk-band")}>
      ${can(state, "set_secret") && !busy && h(SecretForm, { state, request })}
      ${phase === "finished" ? h(Answer, { state }) : !(gathering && state.list) && h(OwnSecret, { key: round, state })}
      ${phase === "guessing" && h(Hint, { hint: state.hint })}
      ${gathering && html`<section class="card">${h(Invite, { state })}</section>`}
      ${phase === "guessing" ? h(StillPlaying, { state }) : table && h(Scores, { state })}
      ${phase !== "guessing" && h(WayOut, { state })}
    </div>
  </div>`;
}

/** @param {State} state */
function headcount(state) {
  const { phase, match, table = [] } = state;
  const { all, ended, solved } = boardCounts(state);
  if (match?.over) return c.tookPart(table.length);
  if (phase === "finished") return c.solvedBy(solved, all);
  return phase === "guessing" ? c.endedOf(ended, all) : c.present(guessersOf(state).length);
}

/**
 * Someone in every class closes their page. The word ends by itself once it waits only for people who
 * are offline and have not touched it, or they would cost the host a second tap on every word.
 * @param {State} state
 */
function useEndWithoutAbsent(state) {
  const { round, players, standings = [] } = state;
  const open = standings.filter(({ finished }) => !finished);
  const absent = open.every(({ player, guesses }) => guesses === 0 && !lineOf(players, player)?.online);
  const due = app.current && can(state, "end") && absent && open.length < standings.length;
  useEffect(() => {
    const timer = due ? setTimeout(() => send({ type: "end", round }), ABSENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [due, round]);
}

/** A ref for the card. When its button gives way to the next, the focus passes on, so that Enter runs a lesson. */
function useFocusOnStep() {
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const focused = card.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body)
      card.current?.querySelector("button")?.focus({ preventScroll: true });
  });
  return card;
}

/**
 * Each step has a key of its own, so that a tap on its way to one does not land on the next.
 * @param {{ state: State, onReport: () => void }} props
 */
function Step({ state, onReport }) {
  const { game, phase, round, match, list, players, standings = [] } = state;
  const kind = "primary big";
  if (phase === "guessing") {
    // Whoever has gone offline would hold up every word, and loses nothing that they are looking at.
    const thinking = standings.filter(({ player, finished }) => !finished && lineOf(players, player)?.online).length;
    const question = thinking > 0 ? c.sureEnd(thinking) : null;
    const onConfirm = () => act({ type: "end", round });
    return h(ConfirmButton, {
      key: "end",
      kind: question ? "big" : kind,
      icon: "flag",
      action: c.endWord[game],
      question,
      onConfirm,
    });
  }
  if (match?.over) return h(Button, { key: "report", kind, icon: "table", onClick: onReport }, c.seeReport);
  const step = { kind, "aria-busy": busy, onClick: () => nextWord(state) };
  if (phase === "finished") {
    const label = list && match ? c.nextOf[game](match.played + 1, match.rounds) : c.next[game];
    return h(Button, { key: "next", icon: "next", ...step }, label);
  }
  const label = list && match ? c.startOf[game](match.played + 1, match.rounds) : c.start;
  return h(Button, { key: "start", icon: "bolt", disabled: !can(state, "start"), ...step }, label);
}

/**
 * In the middle of a list the bell may ring. With no list under way, the host may turn to another game.
 * @param {{ state: State }} props
 */
function WayOut({ state }) {
  const { game, phase, list, match } = state;
  if (!list || !match || match.over) return h(ChangeGameButton, { state, kind: "quiet" });
  const question = c.sureFinish[game](match.rounds - match.played);
  const onConfirm = () => act({ type: "set_list", secrets: [], from: match.played });
  return (
    phase === "finished" &&
    h(ConfirmButton, { kind: "quiet", icon: "trophy", action: c.finishHere, question, onConfirm })
  );
}

/** @param {{ state: State }} props */
function Answer({ state: { game, secret } }) {
  return secret != null && html`<p class="secret"><small>${t.secretWas}</small> ${h(SecretText, { game, secret })}</p>`;
}

/**
 * Who may need a hand, in an order that does not change as they guess.
 * @param {{ state: State }} props
 */
function StillPlaying({ state }) {
  const { game, standings } = state;
  const lines = guessersOf(state).map(({ player, name, online }) => {
    const standing = lineOf(standings, player);
    if (!standing || standing.finished) return null;
    const note = !online ? t.offline : game === "hangman" ? t.misses(standing.misses) : t.guesses(standing.guesses);
    return html`<li key=${player} class=${classes(!online && "away")}><b>${name}</b> <small>${note}</small></li>`;
  });
  return html`<section class="card stack tight filling">
    <h2>${c.stillPlaying}</h2>
    <ul class="chips scrolls" tabindex="0" aria-label=${c.stillPlaying}>${lines}</ul>
  </section>`;
}
