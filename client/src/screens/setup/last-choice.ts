// The match that was last chosen, from which the next one starts.

import type { Game, Next, RealWords, Rules } from "../../protocol";
import type { MatchFormat } from "../../saved";
import { prefer, store } from "../../store";
import { formatOf, hasSeats, usualRounds } from "./formats";
import { PRESETS } from "./presets";

/** The rules of a game, whatever the way to play. Unless one was chosen, the secret's language is the page's. */
export function lastRules(game: Game): Rules {
  const { language, rules } = store.preferences;
  // Release 2 saved no `words`. Of its presets, only the children's had the apple tree.
  const preset = PRESETS[game][rules[game]?.figure === "tree" ? "children" : "normal"];
  return { ...(game === "hangman" && { language }), ...preset, ...rules[game] };
}

/** The rules that go with a way to play. */
export function lastShape(format: MatchFormat): Rules {
  const { rounds, racers } = store.preferences;
  const chosen = rounds[format];
  return {
    format,
    rounds: chosen === undefined ? usualRounds(format) : chosen,
    guessers: hasSeats(format) ? racers : undefined,
  };
}

export function lastMatch(): Next {
  const { game, format } = store.preferences;
  return { game, rules: { ...lastRules(game), ...lastShape(format) } };
}

export function remember(match: Next) {
  const { rounds, racers } = store.preferences;
  const format = formatOf(match.rules);
  rememberRules(match);
  prefer({
    format,
    rounds: { ...rounds, [format]: match.rules.rounds ?? null },
    racers: match.rules.guessers ?? racers,
  });
}

/** Keeps the game and its rules, but not the way to play. */
export function rememberRules({ game, rules: chosen }: Next) {
  const { preferences } = store;
  const { format, relaxed, real_words, rounds, guessers, daily, language, ...rules } = chosen;
  prefer({
    game,
    rules: { ...preferences.rules, [game]: language === preferences.language ? rules : { ...rules, language } },
  });
}

/** A race of one. It has no end, and whatever is chosen for it is no longer a day's puzzle. */
export function forOne({ game, rules: { rounds, daily, ...rules } }: Next): Next {
  return { game, rules: { ...rules, format: "race", guessers: 1 } };
}

/** The rules that go on from these. A day's word names no list, and is followed by everyday words. */
export function following({ game, rules }: Next): Next {
  return { game, rules: rules.daily && game === "hangman" ? { ...rules, words: "everyday" } : rules };
}

export function forTwo({ game, rules }: Next): Next {
  return { game, rules: { ...rules, guessers: undefined } };
}

/** Friends with no clock may take days, so nobody can claim a round from them. */
function withPatience({ game, rules }: Next): Next {
  return { game, rules: { ...rules, relaxed: !rules.turn_seconds } };
}

/** A friend may hide a word that the dictionary lacks, and the guesser is told. */
export function amongFriends(match: Next) {
  return withWords(withPatience(match), "marked");
}

export function amongStrangers(match: Next) {
  return withWords(match, "required");
}

function withWords({ game, rules }: Next, rule: RealWords): Next {
  return { game, rules: { ...rules, real_words: game === "hangman" ? rule : undefined } };
}
