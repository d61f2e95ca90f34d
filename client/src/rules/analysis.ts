// An analysis's figures, rounded to what a child can be told.

import type { AnalysedMove, Grade } from "../protocol";

/** A saving, in guesses or in misses: so many each time, to the nearest half, or one in so many times. */
export type Saving = { each: number } | { oneIn: number } | "negligible";

const WORST_FIRST: Grade[] = ["wasted", "weak", "good", "best"];
/** Below this, "about half" would overstate it. */
const NEARLY_HALF = 0.4;
const NEGLIGIBLE = 0.02;
const SKILL_BANDS = { excellent: 95, good: 80, fair: 55, poor: 0 };
const LUCK_BANDS = { great: 85, good: 65, ordinary: 36, bad: 16, awful: 0 };

/** What the better move would have saved on average: guesses at toros y vacas, and misses at hangman. */
export function savingOf({ expected, best_expected, chance, best_chance }: AnalysedMove): Saving {
  const saved = expected == null ? ((best_chance ?? 0) - (chance ?? 0)) / 100 : expected - (best_expected ?? expected);
  if (saved >= NEARLY_HALF) return { each: Math.round(saved * 2) / 2 };
  if (saved < NEGLIGIBLE) return "negligible";
  const times = Math.round(1 / saved);
  return { oneIn: times > 10 ? Math.round(times / 10) * 10 : times };
}

/** A chance out of 100, as one out of 10. */
export function tenths(chance: number) {
  return Math.round(chance / 10);
}

/** The position of the first of the worst guesses, which has the most to teach. */
export function mostTelling(moves: AnalysedMove[]) {
  const positions = WORST_FIRST.map((worst) => moves.findIndex(({ grade }) => grade === worst));
  return positions.find((position) => position >= 0) ?? 0;
}

function bandOf<Band extends string>(score: number, bands: Record<Band, number>) {
  return (Object.keys(bands) as Band[]).reduce((higher, lower) => (score >= bands[higher] ? higher : lower));
}

export function skillBand(skill: number) {
  return bandOf(skill, SKILL_BANDS);
}

export function luckBand(luck: number) {
  return bandOf(luck, LUCK_BANDS);
}
