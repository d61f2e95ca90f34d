// The options of a new room.

import { app } from "../app.js";
import { codeForm } from "../rules/codes.js";
import { t } from "../text/language.js";
import { Select, Switch } from "../ui/controls.js";
import { html } from "../ui/html.js";

/** @import { Game, Language, Level, Rules, SeatRole } from "../protocol.js" */
/** @typedef {typeof DEFAULT_OPTIONS} Choices */

export const DEFAULT_OPTIONS = {
  /** `null` sets the secret for a friend, and guesses the computer's. */
  role: /** @type {SeatRole | null} */ (null),
  level: /** @type {Level} */ ("normal"),
  maxMisses: 7,
  /** `null` follows the language of the page. */
  language: /** @type {Language | null} */ (null),
  maxGuesses: /** @type {number | null} */ (10),
  length: 4,
  digits: "1-6",
  distinct: false,
  seconds: /** @type {number | null} */ (null),
  party: false,
  guessers: 100,
  listed: false,
  chat: true,
};

const DIGITS = ["1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9", "0-9"].map((digits) => [
  digits,
  digits,
]);
const CLOCKS = [5, 10, 20, 30, 60, 120, 300, 900, 3600];

/** @type {(first: number, last: number) => [number, string][]} */
const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, n) => [first + n, `${first + n}`]);

/** @param {Choices} options */
function canBeDistinct({ length, digits }) {
  return codeForm({ digits }).digits.length >= length;
}

/**
 * @param {Game} game
 * @param {Choices} options
 * @returns {Rules}
 */
export function rulesOf(game, options) {
  const { maxMisses, language, maxGuesses, length, digits, seconds } = options;
  const clock = seconds ? { turn_seconds: seconds } : {};
  if (game === "hangman") {
    return { max_misses: maxMisses, language: language ?? app.preferences.language, ...clock };
  }
  const distinct = options.distinct && canBeDistinct(options);
  return { max_guesses: maxGuesses, length, digits, distinct, ...clock };
}

/** @param {{ game: Game, options: Choices, onChange: (options: Choices) => void }} props */
export function Options({ game, options, onChange }) {
  const shown = { ...options, language: options.language ?? app.preferences.language };
  /** @param {keyof Choices} key */
  const setter = (key) => (/** @type {unknown} */ value) => onChange({ ...options, [key]: value });
  /** @type {(key: keyof typeof t.options, choices: unknown[][]) => unknown} */
  const select = (key, choices) =>
    html`<${Select} label=${t.options[key]} value=${shown[key]} choices=${choices} onChange=${setter(key)} />`;
  /** @param {keyof typeof t.options} key */
  const toggle = (key) =>
    html`<${Switch} label=${t.options[key]} checked=${shown[key]} onChange=${setter(key)} />`;

  const ofGame =
    game === "hangman"
      ? [select("maxMisses", range(1, 26)), select("language", Object.entries(t.languages))]
      : [
          select("length", range(3, 5)),
          select("digits", DIGITS),
          select("maxGuesses", [[null, t.noLimit], ...range(1, 100)]),
        ];
  return html`<div class="card options">
    ${select("role", [[null, t.automatic], ...Object.entries(t.firstRoles)])}
    ${select("level", Object.entries(t.levels))}
    ${ofGame}
    ${select("seconds", [[null, t.noClock], ...CLOCKS.map((seconds) => [seconds, t.duration(seconds)])])}
    ${game === "toros_vacas" && canBeDistinct(options) && toggle("distinct")}
    ${toggle("party")}
    ${options.party && select("guessers", range(2, 100))}
    ${toggle("listed")}
    ${toggle("chat")}
  </div>`;
}
