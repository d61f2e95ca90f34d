// The band at the top of a room: two players and their score, or in a group one's own place.

import { nameOf } from "../rules/names.js";
import { lineOf, ownSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { Avatar } from "../ui/avatar.js";
import { classes, h, html } from "../ui/html.js";
import { roundLabel } from "./status.js";

/** @import { Person, Player, State } from "../protocol.js" */
/** @typedef {Person & Partial<Player> & { score: number }} Contender */

/** @param {{ state: State }} props */
export function Scoreboard({ state }) {
  const sides = state.led ? inGroup(state) : faceToFace(state);
  return html`<section class="scoreboard" aria-label=${t.score}>${sides}</section>`;
}

/**
 * The two players, with the viewer first. Whoever left stays for as long as the result does.
 * @param {State} state
 * @returns {Contender[]}
 */
export function contenders({ players, table = [], phase, you }) {
  const gone = phase === "finished" ? table.filter(({ player }) => !lineOf(players, player)) : [];
  const both = [...players, ...gone];
  return both[1]?.player === you.player ? both.reverse() : both;
}

/** @param {State} state */
function faceToFace(state) {
  const [first, second] = contenders(state);
  return html`${h(Side, { state, person: first })}
    <p class="score"><b>${first?.score ?? 0} – ${second?.score ?? 0}</b> <small>${roundLabel(state)}</small></p>
    ${h(Side, { state, person: second })}`;
}

/** @param {State} state */
function inGroup(state) {
  const { standings, players, phase } = state;
  const seat = ownSeat(state);
  const done = standings?.filter(({ finished }) => finished).length ?? 0;
  const guessers = players.filter(({ role }) => role === "guesser").length;
  const company = standings && phase === "guessing" ? t.finishedCount(done, standings.length) : t.players(guessers);
  return html`<div class="contender">
      ${seat && h(Avatar, { person: seat })}
      <span><b>${seat?.name ?? t.roles.spectator}</b> <small>${seat && t.points(seat.score)}</small></span>
    </div>
    <div class="contender">
      <span>
        <b>${roundLabel(state)}</b>
        <small>${company}</small>
      </span>
    </div>`;
}

/** @param {{ state: State, person: Contender | undefined }} props */
function Side({ state: { phase, standings }, person }) {
  if (!person) {
    return html`<div class="contender">
      <span class="avatar empty" aria-hidden="true">?</span><span><small>${t.emptySeat}</small></span>
    </div>`;
  }
  const { player, role, online, ready, rematch, bot } = person;
  const ending = lineOf(standings, player)?.finished;
  const moving =
    phase === "setting" ? role === "setter" && !ready : phase === "guessing" && role === "guesser" && !ending;
  const note = () => {
    if (!role) return t.endings.left;
    if (!online) return t.offline;
    if (phase === "finished") return rematch && !bot ? t.ready : "";
    return ending ? t.endings[ending] : ready && phase !== "guessing" ? t.ready : t.roles[role];
  };
  return html`<div class=${classes("contender", moving && "moving")}>
    ${h(Avatar, { person })}<span><b>${nameOf(person)}</b> <small>${note()}</small></span>
  </div>`;
}
