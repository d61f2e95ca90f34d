// Choosing the rules of a game: a few presets, and behind them a menu for each rule.

import type { ComponentChildren } from "preact";
import type { Game, Next, Rules } from "../../protocol";
import { codeForm } from "../../rules/codes";
import { choicesOf, t } from "../../text";
import { Choices, Select, Switch, numbers, range } from "../../ui/fields";
import { PRESETS, type PresetName, describePreset, follows } from "./presets";

interface Editing {
  rules: Rules;
  change: (changed: Rules) => void;
}

interface RulesFormProps extends Next {
  onChange: (rules: Rules) => void;
  /** Whether the server may be asked for words, as it is not where a list is played. */
  withWords?: boolean;
  /** More menus. */
  children?: ComponentChildren;
}

const DIGITS = ["1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "1-8", "1-9", "0-9"];
const CLOCKS = [5, 10, 20, 30, 60, 120, 300, 900, 3600];

/** It leaves alone the rules that it does not show. */
export function RulesForm({ game, rules, onChange, withWords, children }: RulesFormProps) {
  function change(changed: Rules) {
    const next = { ...rules, ...changed };
    onChange(next.distinct && !canBeDistinct(next) ? { ...next, distinct: false } : next);
  }
  const Menus = game === "hangman" ? HangmanMenus : TorosVacasMenus;
  const clocks: [number | null, string][] = [[null, t.noClock], ...numbers(CLOCKS, rules.turn_seconds, t.duration)];
  return (
    <>
      <Presets game={game} rules={rules} change={change} />
      {withWords && game === "hangman" && <Words rules={rules} change={change} />}
      <details class="more">
        <summary>{t.moreOptions}</summary>
        <div class="options">
          <Menus rules={rules} change={change} />
          <Select
            label={t.options.seconds}
            value={rules.turn_seconds ?? null}
            choices={clocks}
            onChange={(turn_seconds) => change({ turn_seconds })}
          />
          {children}
        </div>
      </details>
    </>
  );
}

function Presets({ game, rules, change }: Editing & { game: Game }) {
  const presets = Object.entries(PRESETS[game]) as [PresetName, Rules][];
  const [, chosen = {}] = presets.find(([, preset]) => follows(rules, preset)) ?? [];
  const choices = presets.map(([name, preset]): [Rules, ComponentChildren] => [
    preset,
    <>
      <b>{t.presets[name]}</b> <small>{describePreset(preset)}</small>
    </>,
  ]);
  return <Choices kind="presets" label={t.options.preset} value={chosen} choices={choices} onChange={change} />;
}

function Words({ rules, change }: Editing) {
  const chosen = rules.words ?? "children";
  return (
    <div class="formats words">
      <span class="caption" aria-hidden="true">
        {t.options.words}
      </span>
      <Choices
        kind="segments"
        label={t.options.words}
        value={chosen}
        choices={choicesOf(t.wordSets)}
        onChange={(words) => change({ words })}
      />
      {choicesOf(t.wordSetsExplained).map(([words, explained]) => (
        <p class="muted" aria-hidden={words !== chosen}>
          {explained}
        </p>
      ))}
    </div>
  );
}

function HangmanMenus({ rules, change }: Editing) {
  return (
    <>
      <Select
        label={t.options.maxMisses}
        value={rules.max_misses}
        choices={range(1, 26)}
        onChange={(max_misses) => change({ max_misses })}
      />
      <Select
        label={t.options.language}
        value={rules.language}
        choices={choicesOf(t.languages)}
        onChange={(language) => change({ language })}
      />
    </>
  );
}

function TorosVacasMenus({ rules, change }: Editing) {
  const digits = DIGITS.map((each): [string, string] => [each, t.digitRange(each)]);
  const limits: [number | null, string][] = [[null, t.noLimit], ...range(1, 100)];
  return (
    <>
      <Select
        label={t.options.length}
        value={rules.length}
        choices={range(3, 5)}
        onChange={(length) => change({ length })}
      />
      <Select
        label={t.options.digits}
        value={rules.digits}
        choices={digits}
        onChange={(digits) => change({ digits })}
      />
      <Select
        label={t.options.maxGuesses}
        value={rules.max_guesses ?? null}
        choices={limits}
        onChange={(max_guesses) => change({ max_guesses })}
      />
      {canBeDistinct(rules) && (
        <Switch
          label={t.options.distinct}
          value={Boolean(rules.distinct)}
          onChange={(distinct) => change({ distinct })}
        />
      )}
    </>
  );
}

function canBeDistinct(rules: Rules) {
  const { digits, length } = codeForm(rules);
  return digits.length >= length;
}
