// A board of hangman as it is shown, in play and in a replay.

import { app, prefer } from "../app.js";
import { Figure, NAMED_LIMIT } from "../art/figure.js";
import { glyphs, lettersIn, spacedLike, timesShown } from "../rules/letters.js";
import { t } from "../text/language.js";
import { IconButton } from "../ui/controls.js";
import { classes, h, html } from "../ui/html.js";

/** @import { HangmanBoard, Rules } from "../protocol.js" */

const SHORT_PHRASE = 13;

/**
 * This page's tries at a whole secret as they were typed, by their letters, which are all that a board keeps.
 * @type {Map<string, string>}
 */
export const spellings = new Map();

/**
 * The host's choice for the room comes before the viewer's own.
 * @param {Rules} rules
 */
function figureIn(rules) {
  return rules.figure ?? app.preferences.figure;
}

/** @param {{ board: HangmanBoard, rules: Rules }} props */
export function Scene({ board: { misses, verdict }, rules }) {
  const figure = figureIn(rules);
  const other = figure === "tree" ? "gallows" : "tree";
  const { language } = rules;
  const limit = rules.max_misses ?? misses;
  const hanging = misses * 2 > limit ? "worried" : "calm";
  const mood = verdict === "SALVADO" ? "saved" : verdict === "AHORCADO" ? "lost" : hanging;
  return html`<div class="scene">
    ${h(Figure, { figure, misses, limit, mood, label: t.figures[figure] })}
    <p class=${classes("tally", misses > 0 && "jolt")} key=${misses}>${t.missesOf(misses, limit)}</p>
    ${language && language !== app.preferences.language && html`<p class="tally tongue">${t.inLanguage[language]}</p>`}
    ${!rules.figure &&
    h(IconButton, { icon: other, label: t.showFigure[other], onClick: () => prefer({ figure: other }) })}
  </div>`;
}

/**
 * The slots, which wrap between words. With a `secret`, the letters not found show too.
 * @param {{ mask: string, secret?: string | null }} props
 */
export function Word({ mask, secret }) {
  const answers = secret?.split(" ").map(glyphs);
  const words = mask.split(" ").map(glyphs);
  const spoken = words.map((word) => word.map((glyph) => (glyph === "_" ? t.blank : glyph)).join(" ")).join(", ");
  const lengths = words.map((word) => word.length);
  const length = glyphs(mask).length;
  // The slots shrink so that a word or a short phrase fits on one line, and a long phrase on a few.
  const across = Math.max(Math.min(length, SHORT_PHRASE), length / 3, ...lengths);
  /** @type {(glyph: string, answer: string | undefined) => unknown} */
  const slot = (glyph, answer) => {
    if (glyph === "_") return html`<span class="slot">${answer}</span>`;
    return html`<span class=${/[\p{Lu}\p{Ll}]/u.test(glyph) ? "slot found" : "mark"}>${glyph}</span>`;
  };
  return html`<div class="word" role="img" aria-label=${spoken} translate=${false} style=${{ "--across": across }}>
    ${words.map((word, w) => html`<span>${word.map((glyph, g) => slot(glyph, answers?.[w]?.[g]))}</span>`)}
  </div>`;
}

/**
 * The tries at the whole secret that failed.
 * @param {HangmanBoard} board
 * @param {Rules} rules
 */
function wrongTries({ tries = [], mask }, { language }) {
  return tries
    .filter((letters) => mask.includes("_") || letters !== lettersIn(mask, language ?? "es"))
    .map((letters) => (spellings.get(letters) ?? spacedLike(letters, mask)).toUpperCase());
}

/**
 * What has been tried in vain.
 * @param {{ board: HangmanBoard, rules: Rules }} props
 */
export function Missed({ board, rules }) {
  const letters = board.guessed.filter((letter) => timesShown(letter, board, rules.language ?? "es") === 0);
  const missed = [...letters.map((letter) => letter.toUpperCase()), ...wrongTries(board, rules)];
  return html`<p class="missed" translate=${false}>
    ${missed.length > 0 && html`<small>${t.missed}</small>`} ${missed.map((text) => html`<s>${text}</s>`)}
  </p>`;
}

/**
 * What the last guess did. Letters and tries are listed apart, so it takes an earlier board to tell.
 * @param {HangmanBoard | undefined} before
 * @param {HangmanBoard} board
 * @param {Rules} rules
 */
export function narrate(before, board, rules) {
  const { tries = [], guessed, misses, verdict } = board;
  const named = rules.max_misses === NAMED_LIMIT && figureIn(rules) === "gallows";
  const loss = named ? ` ${t.loses(t.bodyParts[misses - 1] ?? "")}` : "";
  if (tries.length > (before?.tries?.length ?? 0)) {
    if (!before) return "";
    return verdict === "SALVADO" ? t.rightTry : t.wrongTry(wrongTries(board, rules).at(-1) ?? "") + loss;
  }
  const letter = guessed.at(-1);
  if (!letter) return "";
  const times = timesShown(letter, board, rules.language ?? "es");
  return times > 0 ? t.hit(letter.toUpperCase(), times) : t.miss(letter.toUpperCase()) + loss;
}
