// Choosing the rules of a game: a few presets, and behind them a menu for each rule.

import { app } from "../app.js";
import { codeForm } from "../rules/codes.js";
import { t } from "../text/language.js";
import { Select, Switch } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { Choices } from "./choices.js";

/** @import { Game, Language, Rules } from "../protocol.js" */
/** @typedef {{ rules: Rules, change: (change: Rules) => void }} Editing */

/** @satisfies {Record<Game, Partial<Record<keyof typeof t.presets, Rules>>>} */
const PRESETS = {
  hangman: {
    normal: { max_misses: 7, figure: undefined },
    children: { max_misses: 10, figure: "tree" },
    hard: { max_misses: 4, figure: undefined },
  },
  toros_vacas: {
    normal: { length: 4, digits: "1-6", distinct: false, max_guesses: 10 },
    children: { length: 3, digits: "1-5", distinct: true, max_guesses: 10 },
    classic: { length: 4, digits: "0-9", distinct: true, max_guesses: 10 },
    hard: { length: 5, digits: "0-9", distinct: false, max_guesses: 12 },
  },
};

const DIGITS = ["1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9", "0-9"];
const CLOCKS = [5, 10, 20, 30, 60, 120, 300, 900, 3600];

/**
 * The rules that were last chosen for a game. Unless one was chosen, the secret's language is the page's.
 * @param {Game} game
 * @returns {Rules}
 */
export function defaultRules(game) {
  const { language, rules } = app.preferences;
  return { ...(game === "hangman" && { language }), ...PRESETS[game].normal, ...rules[game] };
}

/**
 * A menu of numbers in order. It includes the present one, which another client may have chosen.
 * @param {number[]} offered
 * @param {number | null | undefined} present
 * @param {(value: number) => string} name
 * @returns {[number, string][]}
 */
export function numbers(offered, present, name = String) {
  const values = new Set(present ? [...offered, present] : offered);
  return [...values].sort((a, b) => a - b).map((value) => [value, name(value)]);
}

/** @type {(first: number, last: number) => [number, string][]} */
const range = (first, last) => numbers(Array.from({ length: last - first + 1 }, (_, step) => first + step), null);

/** @param {Rules} rules */
function canBeDistinct(rules) {
  const { digits, length } = codeForm(rules);
  return digits.length >= length;
}

/**
 * It leaves alone the rules that it does not show. Its children join the menus.
 * @param {{ game: Game, rules: Rules, onChange: (rules: Rules) => void, children?: unknown }} props
 */
export function RulesForm({ game, rules, onChange, children }) {
  /** @param {Rules} changed */
  function change(changed) {
    const next = { ...rules, ...changed };
    onChange(next.distinct && !canBeDistinct(next) ? { ...next, distinct: false } : next);
  }
  /** @type {[number | undefined, string][]} */
  const clocks = [[undefined, t.noClock], ...numbers(CLOCKS, rules.turn_seconds, t.duration)];
  return html`${h(Presets, { game, rules, change })}
    <details class="more">
      <summary>${t.moreOptions}</summary>
      <div class="options">
        ${h(game === "hangman" ? HangmanMenus : TorosVacasMenus, { rules, change })}
        ${Select({
          label: t.options.seconds,
          value: rules.turn_seconds ?? undefined,
          choices: clocks,
          onChange: (turn_seconds) => change({ turn_seconds }),
        })}
        ${children}
      </div>
    </details>`;
}

/** @param {Editing & { game: Game }} props */
function Presets({ game, rules, change }) {
  const presets = /** @type {[keyof typeof t.presets, Rules][]} */ (Object.entries(PRESETS[game]));
  const holds = (/** @type {[string, unknown]} */ [rule, value]) =>
    (rules[/** @type {keyof Rules} */ (rule)] || null) === (value || null);
  return Choices({
    legend: t.options.preset,
    kind: "presets",
    value: presets.find(([, preset]) => Object.entries(preset).every(holds))?.[1] ?? {},
    choices: presets.map(([name, preset]) => [preset, html`<b>${t.presets[name]}</b> <small>${describe(preset)}</small>`]),
    onChange: change,
  });
}

/** @param {Rules} preset */
function describe({ max_misses, figure, length, digits, distinct, max_guesses }) {
  if (max_misses) return t.presetOfHangman(max_misses, figure === "tree");
  return t.presetOfCode(length ?? 0, t.digitRange(digits ?? ""), Boolean(distinct), max_guesses ?? 0);
}

/** @param {Editing} props */
function HangmanMenus({ rules, change }) {
  return [
    Select({
      label: t.options.maxMisses,
      value: rules.max_misses,
      choices: range(1, 26),
      onChange: (max_misses) => change({ max_misses }),
    }),
    Select({
      label: t.options.language,
      value: rules.language,
      choices: /** @type {[Language, string][]} */ (Object.entries(t.languages)),
      onChange: (language) => change({ language }),
    }),
    h(Switch, {
      label: t.options.tree,
      checked: rules.figure === "tree",
      onChange: (tree) => change({ figure: tree ? "tree" : undefined }),
    }),
  ];
}

/** @param {Editing} props */
function TorosVacasMenus({ rules, change }) {
  /** @type {[number | null, string][]} */
  const limits = [[null, t.noLimit], ...range(1, 100)];
  return [
    Select({
      label: t.options.length,
      value: rules.length,
      choices: range(3, 5),
      onChange: (length) => change({ length }),
    }),
    Select({
      label: t.options.digits,
      value: rules.digits,
      choices: DIGITS.map((digits) => [digits, t.digitRange(digits)]),
      onChange: (digits) => change({ digits }),
    }),
    Select({
      label: t.options.maxGuesses,
      value: rules.max_guesses ?? null,
      choices: limits,
      onChange: (max_guesses) => change({ max_guesses }),
    }),
    canBeDistinct(rules) &&
      h(Switch, {
        label: t.options.distinct,
        checked: Boolean(rules.distinct),
        onChange: (distinct) => change({ distinct }),
      }),
  ];
}
