// English, for the analysis of a round or a match.

import { counting } from "../counted";
import type { analysis as spanish } from "../es/analysis";

const counted = counting("en");
const UNITS = { hangman: "miss", toros_vacas: "guess" };

function amount(each: number, unit: string) {
  if (each === 0.5) return `half a ${unit}`;
  if (each < 2) return each === 1 ? `one ${unit}` : `a ${unit} and a half`;
  return `${Math.floor(each)}${each % 1 ? " and a half" : ""} ${unit}es`;
}

function inTen(tenths: number) {
  return `${counted("time", "times")(tenths)} in 10`;
}

export const analysis: typeof spanish = {
  analysis: "Round analysis",
  analysisOf: (name) => `How ${name} played`,
  showAnalysis: "See the analysis",
  aboutAnalysis:
    "Both go from 0 to 100. Skill is how good the guesses were, going by what was known. Luck is how much the answers helped.",
  comparison: "Skill and luck in this match",
  lastRounds: (count) => `These are for the last ${count} rounds.`,
  tryAgain: "Try again",
  skill: "Skill",
  luck: "Luck",
  skillBands: { excellent: "Excellent!", good: "Well played", fair: "Not bad", poor: "Room to grow" },
  luckBands: { great: "Very lucky!", good: "Lucky", ordinary: "Ordinary", bad: "Unlucky", awful: "Very unlucky" },
  parOfWord: (misses) =>
    `The computer makes ${misses ? counted("miss", "misses")(misses) : "no misses"} on this secret.`,
  parOfCode: (guesses) => `The computer needs ${guesses} for this code.`,

  pickGuess: "Pick a guess to see more",
  grades: { best: "The best guess", good: "A good guess", weak: "A weak guess", wasted: "A wasted guess" },
  saving(saving, game) {
    if (saving === "negligible") return "The difference is tiny.";
    if ("oneIn" in saving) return `It would have saved a ${UNITS[game]} about one time in ${saving.oneIn}.`;
    return `It would have saved about ${amount(saving.each, UNITS[game])}.`;
  },

  codesFitted: (count) =>
    count === 1 ? "Only one code was still possible." : `${counted("", "codes")(count)} were possible.`,
  goodProbe: "This couldn’t be the code, but it was a clever question.",
  luckyFind: "This was the code, and finding it now took some luck.",
  provenBest: "It’s proven that nothing was better.",
  noneFound: "The computer finds nothing better.",
  provenBetter: "The proven best:",
  better: "The computer prefers:",

  wordsFitted(count, examples) {
    const fitted = count === 1 ? "Only one word fitted" : `${counted("", "words")(count)} fitted`;
    if (examples.length === 0) return `${fitted}.`;
    return `${fitted}${count > examples.length ? ", such as" : ":"} ${examples.map((word) => `“${word}”`).join(", ")}.`;
  },
  noWordFitted: "The computer knows no word that fitted, so it goes by which letters are common.",
  odds(guess, tenths) {
    if (tenths === 0) return `“${guess}” had next to no chance.`;
    return tenths === 10 ? `“${guess}” was all but certain.` : `“${guess}” hits ${inTen(tenths)}.`;
  },
  outcomes: { hit: "It hit.", miss: "It missed." },
  noneLikelier: "Nothing was clearly better.",
  slightlyLikelier: (guess) => `“${guess}” was a little likelier.`,
  likeliest: (guess, tenths) => `The likeliest was “${guess}”: ${tenths === 10 ? "all but certain" : inTen(tenths)}.`,
};
