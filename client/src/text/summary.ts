// A room's rules in a few words each.

import { t } from ".";
import type { Next } from "../protocol";

/** Whether one person sets for a group, as a teacher does. */
export function isForClass({ rules: { format = "classic", guessers } }: Next) {
  return format === "challenge" || (format === "classic" && (guessers ?? 1) > 1);
}

/** The way to play, which the wire leaves out when it is by turns. A party has no name of its own. */
export function wayToPlay({ rules: { format, guessers } }: Next) {
  const way = format ?? "classic";
  if (way === "race" && guessers === 1) return t.alone;
  return way === "classic" && (guessers ?? 1) > 1 ? "" : t.formats[way];
}

export function summarize({ game, rules }: Next) {
  const { max_misses, language, figure, max_guesses, length, digits, distinct, turn_seconds, guessers, rounds } = rules;
  return [
    rounds && t.rounds(rounds),
    language && t.languages[language],
    rules.real_words === "required" && rules.format !== "race" && t.realWordsOnly,
    rules.words === "hard" && t.hardWords,
    max_misses && t.misses(max_misses),
    figure === "tree" && t.figures.tree,
    length && t.codeShape(length, digits ?? ""),
    distinct && t.options.distinct,
    game === "toros_vacas" && (max_guesses ? t.guesses(max_guesses) : t.noLimit),
    turn_seconds && t.perGuess(t.duration(turn_seconds)),
    guessers && guessers > 2 && t.partyOf(guessers),
  ].filter(Boolean);
}

/** The game, the way to play it and its rules. */
export function describeMatch(match: Next) {
  return [t.games[match.game], wayToPlay(match), ...summarize(match)].filter(Boolean);
}
