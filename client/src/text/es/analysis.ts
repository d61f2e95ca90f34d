// Spanish, for the analysis of a round or a match.

import type { Game } from "../../protocol";
import type { Saving } from "../../rules/analysis";
import { counting } from "../counted";
import { inSentence } from "./room";

const counted = counting("es");
const UNITS = { hangman: "fallo", toros_vacas: "intento" };

function amount(each: number, unit: string) {
  if (each === 0.5) return `medio ${unit}`;
  const whole = each < 2 ? `un ${unit}` : `${Math.floor(each)} ${unit}s`;
  return each % 1 ? `${whole} y medio` : whole;
}

function inTen(tenths: number) {
  return `${tenths} de cada 10 veces`;
}

export const analysis = {
  analysis: "Análisis de la ronda",
  analysisOf: (name: string) => `Así jugó ${inSentence(name)}`,
  showAnalysis: "Ver el análisis",
  aboutAnalysis:
    "Las dos van de 0 a 100. La habilidad mide lo bien que se eligió con lo que se sabía; la suerte, cuánto ayudaron las respuestas.",
  comparison: "Habilidad y suerte en la partida",
  lastRounds: (count: number) => `Cuentan las últimas ${count} rondas.`,
  tryAgain: "Volver a intentarlo",
  skill: "Habilidad",
  luck: "Suerte",
  skillBands: { excellent: "¡Excelente!", good: "Muy bien", fair: "No está mal", poor: "Se puede mejorar" },
  luckBands: { great: "¡Muchísima!", good: "Buena", ordinary: "La normal", bad: "Poca", awful: "Muy poca" },
  parOfWord: (misses: number) =>
    `Con este secreto, la máquina ${misses ? `comete ${counted("fallo", "fallos")(misses)}` : "no falla"}.`,
  parOfCode: (guesses: string) => `Para este código, la máquina necesita ${guesses}.`,

  pickGuess: "Elige una jugada para ver más",
  grades: { best: "La mejor jugada", good: "Buena jugada", weak: "Jugada floja", wasted: "Jugada perdida" },
  saving(saving: Saving, game: Game) {
    if (saving === "negligible") return "La diferencia es mínima.";
    if ("oneIn" in saving) return `Habría ahorrado un ${UNITS[game]} más o menos una de cada ${saving.oneIn} veces.`;
    return `Habría ahorrado más o menos ${amount(saving.each, UNITS[game])}.`;
  },

  codesFitted: (count: number) =>
    count === 1 ? "Ya solo quedaba un código posible." : `Había ${counted("", "códigos posibles")(count)}.`,
  goodProbe: "Este no podía ser el código, pero era una pregunta astuta.",
  luckyFind: "Era el código, y dar con él ahora fue en parte suerte.",
  provenBest: "Está demostrado que no había nada mejor.",
  noneFound: "La máquina no encuentra nada mejor.",
  provenBetter: "Lo mejor, demostrado:",
  better: "La máquina prefiere:",

  wordsFitted(count: number, examples: string[]) {
    const fitted = count === 1 ? "Solo encajaba una palabra" : `Encajaban ${counted("", "palabras")(count)}`;
    if (examples.length === 0) return `${fitted}.`;
    return `${fitted}${count > examples.length ? ", como" : ":"} ${examples.map((word) => `«${word}»`).join(", ")}.`;
  },
  noWordFitted: "La máquina no conoce ninguna palabra que encajara, así que se guía por las letras más comunes.",
  odds(guess: string, tenths: number) {
    if (tenths === 0) return `«${guess}» no tenía casi ninguna opción.`;
    return tenths === 10 ? `«${guess}» era un acierto casi seguro.` : `«${guess}» acierta ${inTen(tenths)}.`;
  },
  outcomes: { hit: "Acertó.", miss: "Falló." },
  noneLikelier: "No había nada claramente mejor.",
  slightlyLikelier: (guess: string) => `«${guess}» era un poco más probable.`,
  likeliest: (guess: string, tenths: number) =>
    `Lo más probable era «${guess}»: ${tenths === 10 ? "un acierto casi seguro" : inTen(tenths)}.`,
};
