// Spanish, for playing alone and the puzzles of the day.

import { counting } from "../counted";

const days = counting("es")("día", "días");

export const alone = {
  alone: "A solas",
  playAlone: "O jugar a solas, sin rival",
  play: "Jugar",
  anotherOne: { hangman: "Otra palabra", toros_vacas: "Otro código" },
  howToWinAlone: "El servidor elige el secreto, y tú lo buscas sin rival y con el menor número de fallos.",
  aboutDaily: "El secreto del día es el mismo para todo el mundo, y solo cuenta la primera vez que lo juegas.",
  sureResignAlone: "Si te rindes, verás el secreto y quedará como no resuelto.",
  solvedSoFar: (count: number) => `Aciertos: ${count}`,

  todays: { hangman: "Palabra de hoy", toros_vacas: "Código de hoy" },
  puzzles: { hangman: "Palabra del día", toros_vacas: "Código del día" },
  puzzleStages: { new: "Por jugar", open: "A medias", done: "Hecho" },
  solvedWith: (cost: string) => `Resuelto con ${cost}`,
  yourRecord: "Tus resultados",
  streak: "Racha",
  longestStreak: "Mejor racha",
  daysPlayed: "Jugados",
  days,
  streakOf: (count: number) => `Racha de ${days(count)}`,
  chartOf: { hangman: "Con cuántos fallos lo resuelves", toros_vacas: "En cuántos intentos lo resuelves" },
  comeBackTomorrow: "Mañana, más.",
  newOneIsOut: "Ya es otro día: tienes más en el inicio.",
};
