// A group's game on the big screen. It is a spectator, so it is sent no secret or letters until a round ends.

import { app } from "../../app.js";
import { Bunting, Confetti, Icon } from "../../art/icons.js";
import { Code } from "../../games/answers.js";
import { QrCode } from "../../room/invite.js";
import { glyphs } from "../../rules/letters.js";
import { t } from "../../text/language.js";
import { HUES } from "../../ui/avatar.js";
import { classes, h, html } from "../../ui/html.js";
import { RoomCode } from "../../ui/room-code.js";
import { shortAddress } from "../address.js";
import { boardCounts, guessersOf, wordNumber } from "../progress.js";
import { c } from "../text/phrases.js";
import { Podium, Top } from "./top.js";

/** @import { State } from "../../protocol.js" */

/** As many names as fit in type that the back row reads. */
const ARRIVALS = 32;

/** @param {{ state: State }} props */
export function Projector({ state }) {
  const { phase, rules, match, table } = state;
  const challenge = rules.format === "challenge";
  if (challenge ? phase === "finished" : match?.over) {
    return html`<main class="projector final">
      ${h(Bunting, {})}
      <div class="stage">
        <h1>${c.finalResults}</h1>
        ${h(Podium, { table: table ?? [] })}
        ${state.secret != null && html`<p class="last-word">${t.secretWas} <b>${state.secret}</b></p>`}
      </div>
      ${h(Confetti, {})}
    </main>`;
  }
  // An open challenge is all arrivals: a spectator is sent its table only at the end.
  const gathering = challenge || (phase === "waiting" && !table?.length);
  const Stage = gathering ? Gathering : phase === "guessing" ? Guessing : Between;
  return html`<main class=${classes("projector", gathering && "gathering")}>
    ${h(Bunting, {})}${h(WayIn, { state })}
    <div class="stage">${h(Stage, { state })}</div>
  </main>`;
}

/** @param {{ state: State }} props */
function WayIn({ state: { room, locked } }) {
  if (locked) return html`<section class="card way-in">${h(Icon, { name: "lock" })}<h2>${c.locked}</h2></section>`;
  return html`<section class="card way-in">
    <h2>${c.scanToJoin}</h2>
    ${h(QrCode, {})}
    <p class="address" translate=${false}>${shortAddress(app.invite)}</p>
    ${h(RoomCode, { room })}
  </section>`;
}

/**
 * The latest to come are the ones who are looking for their names.
 * @param {{ state: State }} props
 */
function Gathering({ state }) {
  const { game, rules, match } = state;
  const guessers = guessersOf(state);
  const latest = guessers.slice(-ARRIVALS);
  return html`<h1>${rules.format === "challenge" && match ? c.challengeOf[game](match.rounds) : t.games[game]}</h1>
    <p class="count" role="status">${c.present(guessers.length)}</p>
    <ul class="arrivals">
      ${latest.map((person) => html`<li key=${person.player} class="hue-${guessers.indexOf(person) % HUES}">${person.name}</li>`)}
    </ul>
    ${guessers.length > latest.length && html`<p>${c.andMore(guessers.length - latest.length)}</p>`}`;
}

/**
 * Each board is a dot with no name, which fills as its letters are found.
 * @param {{ state: State }} props
 */
function Guessing({ state }) {
  const { game, hint, outline, match, rules, standings = [] } = state;
  const { all, solved } = boardCounts(state);
  const whole = outline?.match(/_/g)?.length ?? rules.length ?? 1;
  /** @param {(typeof standings)[number]} standing */
  const dot = ({ found, finished }) =>
    finished === "solved"
      ? html`<i class="solved">${h(Icon, { name: "check" })}</i>`
      : html`<i class=${classes(finished && "ended")} style=${{ "--found": `${(100 * found) / whole}%` }} />`;
  return html`<h1 class="count">${c.wordOf[game](wordNumber(state), match?.rounds)}</h1>
    ${hint && html`<p class="clue" dir="auto" style=${{ "--characters": hint.length }}>${hint}</p>`}
    ${h(Blanks, { outline: outline ?? "_".repeat(whole) })}
    <div class="class-dots" aria-hidden="true" style=${{ "--across": across(all) }}>${standings.map(dot)}</div>
    <p class="count" role="status">${c.haveIt(solved, all)}</p>`;
}

/**
 * How many dots go in a row, so that any class makes a band about eight times as wide as it is high.
 * @param {number} dots
 */
function across(dots) {
  return Math.max(12, Math.ceil(Math.sqrt(8 * dots)));
}

/** @param {{ outline: string }} props */
function Blanks({ outline }) {
  /** @param {string} word */
  const slots = (word) =>
    glyphs(word).map((glyph) => (glyph === "_" ? html`<i class="blank" />` : html`<i>${glyph}</i>`));
  return html`<p class="blanks" aria-hidden="true" style=${{ "--characters": outline.length }}>
    ${outline.split(" ").map((word) => html`<span>${slots(word)}</span>`)}
  </p>`;
}

/** @param {{ state: State }} props */
function Between({ state }) {
  const { game, secret, match, phase, table = [] } = state;
  const { all, solved } = boardCounts(state);
  const heading = c.wordOf[game](wordNumber(state), match?.rounds);
  return html`
    ${
      secret == null
        ? html`<h1>${heading}</h1>`
        : html`<h1 class="answer-was" translate=${false} style=${{ "--characters": secret.length }}>
          ${game === "hangman" ? secret : h(Code, { code: secret })}
        </h1>`
    }
    <p>${phase === "finished" ? `${heading} · ${c.solvedBy(solved, all)}` : c.getReady}</p>
    ${h(Top, { table })}
  `;
}
