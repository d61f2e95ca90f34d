// A room's rules in a few words each.

import { t } from "../text/language.js";

/** @import { Game, Rules } from "../protocol.js" */

/**
 * @param {Game} game
 * @param {Rules} rules
 */
export function summarize(game, rules) {
  const { max_misses, language, max_guesses, length, digits, distinct, turn_seconds, guessers, format, rounds } = rules;
  return [
    format && t.formats[format],
    rounds && t.rounds(rounds),
    language && t.languages[language],
    max_misses && t.misses(max_misses),
    length && t.codeShape(length, digits ?? ""),
    distinct && t.options.distinct,
    game === "toros_vacas" && (max_guesses ? t.guesses(max_guesses) : t.noLimit),
    turn_seconds && t.perGuess(t.duration(turn_seconds)),
    guessers && guessers > 2 && t.partyOf(guessers),
  ].filter(Boolean);
}
