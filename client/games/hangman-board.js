// A board of hangman as it is shown, in play and in a replay.

import { app, prefer } from "../app.js";
import { Figure, NAMED_LIMIT } from "../art/figure.js";
import { glyphs, timesShown } from "../rules/letters.js";
import { t } from "../text/language.js";
import { IconButton } from "../ui/controls.js";
import { classes, html } from "../ui/html.js";

/** @import { HangmanBoard, Rules } from "../protocol.js" */

const SHORT_PHRASE = 13;

/** @param {{ board: HangmanBoard, rules: Rules }} props */
export function Scene({ board: { misses, verdict }, rules }) {
  const { figure } = app.preferences;
  const other = figure === "tree" ? "gallows" : "tree";
  const limit = rules.max_misses ?? 7;
  const mood = { SALVADO: "saved", AHORCADO: "lost", COLGANDO: misses * 2 > limit ? "worried" : "calm" }[
    verdict
  ];
  return html`<div class="scene">
    <${Figure} figure=${figure} misses=${misses} limit=${limit} mood=${mood} label=${t.figures[figure]} />
    <p class=${classes("tally", misses > 0 && "jolt")} key=${misses}>${t.missesOf(misses, limit)}</p>
    <${IconButton} icon=${other} label=${t.showFigure[other]} onClick=${() => prefer({ figure: other })} />
  </div>`;
}

/**
 * The slots, which wrap between words. With a `secret`, the letters not found show too.
 * @param {{ mask: string, secret?: string | null }} props
 */
export function Word({ mask, secret }) {
  const answers = secret?.split(" ").map(glyphs);
  const words = mask.split(" ").map(glyphs);
  const spoken = words
    .map((word) => word.map((glyph) => (glyph === "_" ? t.blank : glyph)).join(" "))
    .join(", ");
  // The slots shrink so that a word or a short phrase fits on one line, and a long phrase on a few.
  const across = Math.max(Math.min(mask.length, SHORT_PHRASE), mask.length / 3, ...words.map((word) => word.length));
  /** @type {(glyph: string, answer: string | undefined) => unknown} */
  const slot = (glyph, answer) => {
    if (glyph === "_") return html`<span class="slot">${answer}</span>`;
    return html`<span class=${/\p{L}/u.test(glyph) ? "slot found" : "mark"}>${glyph}</span>`;
  };
  return html`<div class="word" role="img" aria-label=${spoken} translate=${false} style=${{ "--across": across }}>
    <div>
      ${words.map((word, w) => html`<span>${word.map((glyph, g) => slot(glyph, answers?.[w]?.[g]))}</span>`)}
    </div>
  </div>`;
}

/**
 * What the last guess did. Letters and tries are listed apart, so it takes an earlier board to tell.
 * @param {HangmanBoard | undefined} before
 * @param {HangmanBoard} board
 * @param {Rules} rules
 */
export function narrate(before, board, { max_misses, language }) {
  const { tries = [], guessed, misses, verdict } = board;
  const named = max_misses === NAMED_LIMIT && app.preferences.figure === "gallows";
  const loss = named ? ` ${t.loses(t.bodyParts[misses - 1] ?? "")}` : "";
  if (tries.length > (before?.tries?.length ?? 0)) {
    if (!before) return "";
    return verdict === "SALVADO" ? t.rightTry : t.wrongTry(tries.at(-1)?.toUpperCase() ?? "") + loss;
  }
  const letter = guessed.at(-1);
  if (!letter) return "";
  const times = timesShown(letter, board, language ?? "es");
  return times > 0 ? t.hit(letter.toUpperCase(), times) : t.miss(letter.toUpperCase()) + loss;
}
