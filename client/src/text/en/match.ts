// English, for a match between two.

import { counting } from "../counted";
import type { match as spanish } from "../es/match";

const guesses = counting("en")("guess", "guesses");

export const match: typeof spanish = {
  guessesAsScore: "guesses",
  foundIn: (count) => `Found in ${guesses(count)}!`,
  foundByIn: (name, count) => `${name} took ${guesses(count)}`,
  foundBy: (name) => `${name} found it`,
  toBeat: (count) => `The number to beat: ${guesses(count)}.`,
  beat: (count) => `Your move. To beat: ${guesses(count)}`,

  matchReasons: {
    points: "The rounds won decide.",
    more_solved: "Level on points, so the secrets solved decide.",
    level: "Nothing breaks the tie.",
    rules_changed: "It was given up for other rules.",
  },
  byCost: {
    hangman: "Level on points, so fewer misses win.",
    toros_vacas: "Fewer guesses win.",
  },
  matchLostBy: {
    left: ["You left the match.", "left the match."],
    abandoned: ["You didn’t go on in time.", "didn’t go on in time."],
  },
  matchesWon: "Matches won",
  matchTally: (own, other) => `Matches ${own}–${other}`,
  matchEndings: { won: "You won", lost: "You lost", drawn: "A draw" },
  wonAsTheyLeft: "You won: they left",
  thisMatch: "This match",
  earlierMatch: "An earlier match",
  matchOver: "A finished match",

  isSlow: {
    secret: (name) => `${name} has set no secret`,
    guess: (name) => `${name} isn’t guessing`,
    rematch: (name) => `${name} hasn’t gone on`,
  },
  claim: { round: "Claim the round", match: "Claim the match", seat: "Free their seat" },
  claimIn: {
    round: (time) => `Claim the round in ${time}`,
    match: (time) => `You can claim the match in ${time}`,
    seat: (time) => `You can free their seat in ${time}`,
  },
  sureClaim: {
    match: (name) => `You will win the match, and ${name} can’t finish it.`,
    seat: (name) => `${name} will lose their seat, and can’t come back to this match.`,
  },
  atRisk: { round: "Play, or you may lose the round", match: "Go on, or you may lose the match" },
  exposed: {
    round: (name) => `Hurry! ${name} can claim the round`,
    match: (name) => `Hurry! ${name} can claim the match`,
  },
  awaitingReturn: (name) => `Waiting for ${name} to come back`,
  clockWaits: "The clock won’t start until they’re back.",

  realWordsOnly: "Real words only",
  dictionaries: { es: "the Spanish dictionary", en: "the English dictionary" },
  notListed: (word, dictionary) => `“${word}” isn’t in ${dictionary}.`,
  realWords: {
    marked: "Is it spelled right? If you hide it as it is, the guesser will be told.",
    required: "Only real words count here.",
  },
  hideAnyway: "Hide it anyway",
  unlisted: "Not in the dictionary",

  hideNext: "Hide the next secret",
  hideLater: "Go on, and hide it later",
  tellTurn: "Tell them it’s their turn",
  turnMessage: (game) => `Your turn! ${game}, on Adivina:`,

  proposes: (name) => `${name} wants to change to`,
  acceptChange: "Agree and go on",
  changedTo: (name, rules) => `${name} changed the game: ${rules}`,
  rivalKeepsLead: "If your opponent is ahead, this one is theirs.",
  youKeepLead: "If you are ahead, this one is yours.",
  hasSatDown: (name) => `${name} has come to play!`,
  playWith: (name) => `Play ${name}`,

  roomDeserted: "Everyone has left this room.",
  desertedAdvice: "Whoever invited you has gone. Ask for a new link, or start a game yourself.",
  seatFreed: "Your seat was freed while you were away.",
  seatRemoved: "The host removed you from the room.",
  matchForfeited: "You lost the match.",
};
