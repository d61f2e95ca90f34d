// Sets of rules that go well together.

import type { Game, Rules } from "../../protocol";
import { t } from "../../text";

export type PresetName = keyof typeof t.presets;

export const PRESETS: Record<Game, Partial<Record<PresetName, Rules>>> = {
  hangman: {
    normal: { max_misses: 7, figure: undefined, words: "everyday" },
    children: { max_misses: 10, figure: "tree", words: "children" },
    hard: { max_misses: 4, figure: undefined, words: "everyday" },
  },
  toros_vacas: {
    normal: { length: 4, digits: "1-6", distinct: false, max_guesses: 10 },
    children: { length: 3, digits: "1-5", distinct: true, max_guesses: 10 },
    classic: { length: 4, digits: "0-9", distinct: true, max_guesses: 10 },
    hard: { length: 5, digits: "0-9", distinct: false, max_guesses: 12 },
  },
};

/** A rule that is off may be false, null or left out. A preset suggests its words, and holds with any others. */
export function follows(rules: Rules, preset: Rules) {
  const names = Object.keys(preset).filter((name) => name !== "words") as (keyof Rules)[];
  return names.every((name) => (rules[name] || null) === (preset[name] || null));
}

export function describePreset({ max_misses, figure, length, digits, distinct, max_guesses }: Rules) {
  if (max_misses) return t.presetOfHangman(max_misses, figure === "tree");
  return t.presetOfCode(length ?? 0, t.digitRange(digits ?? ""), Boolean(distinct), max_guesses ?? 0);
}
