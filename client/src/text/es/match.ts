// Spanish, for a match between two. Its shape is the one that every language must have.

import { counting } from "../counted";
import { inSentence } from "./room";

const guesses = counting("es")("intento", "intentos");

export const match = {
  guessesAsScore: "intentos",
  foundIn: (count: number) => `¡Lo tienes en ${guesses(count)}!`,
  foundByIn: (name: string, count: number) => `${name} lo saca en ${guesses(count)}`,
  foundBy: (name: string) => `${name} lo sacó`,
  toBeat: (count: number) => `La marca a batir: ${guesses(count)}.`,
  beat: (count: number) => `Te toca. A batir: ${guesses(count)}`,

  matchReasons: {
    points: "Deciden las rondas ganadas.",
    more_solved: "Empate a puntos: deciden los aciertos.",
    level: "No hay nada que desempate.",
    rules_changed: "Se dejó a medias para cambiar las reglas.",
  },
  byCost: {
    hangman: "Empate a puntos: gana quien falló menos.",
    toros_vacas: "Gana quien necesitó menos intentos.",
  },
  /** As told to the player concerned, and after their name to the others. */
  matchLostBy: {
    left: ["Dejaste la partida.", "dejó la partida."],
    abandoned: ["No seguiste a tiempo.", "no siguió a tiempo."],
  },
  matchesWon: "Partidas ganadas",
  matchTally: (own: number, other: number) => `Partidas ${own}–${other}`,
  matchEndings: { won: "Ganaste", lost: "Perdiste", drawn: "Empate" },
  wonAsTheyLeft: "Ganaste: se fue",
  thisMatch: "Esta partida",
  earlierMatch: "Partida anterior",
  matchOver: "Partida terminada",

  isSlow: {
    secret: (name: string) => `Falta el secreto de ${inSentence(name)}`,
    guess: (name: string) => `${name} no juega`,
    rematch: (name: string) => `${name} no sigue`,
  },
  claim: { round: "Reclamar la ronda", match: "Reclamar la partida", seat: "Liberar su sitio" },
  claimIn: {
    round: (time: string) => `Ronda reclamable en ${time}`,
    match: (time: string) => `Podrás reclamar la partida en ${time}`,
    seat: (time: string) => `Podrás liberar su sitio en ${time}`,
  },
  sureClaim: {
    match: (name: string) => `Ganarás la partida, y ${inSentence(name)} no podrá terminarla.`,
    seat: (name: string) => `${name} perderá su sitio, y no podrá volver a esta partida.`,
  },
  atRisk: { round: "Juega, o puedes perder la ronda", match: "Sigue, o puedes perder la partida" },
  exposed: {
    round: (name: string) => `¡Corre! ${name} ya puede reclamar la ronda`,
    match: (name: string) => `¡Corre! ${name} ya puede reclamar la partida`,
  },
  awaitingReturn: (name: string) => `Esperando a que vuelva ${inSentence(name)}`,
  clockWaits: "El reloj no empieza hasta que vuelva.",

  realWordsOnly: "Solo palabras reales",
  dictionaries: { es: "el diccionario de español", en: "el diccionario de inglés" },
  notListed: (word: string, dictionary: string) => `«${word}» no está en ${dictionary}.`,
  realWords: {
    marked: "¿Está bien escrito? Si lo escondes así, avisaremos a quien adivina.",
    required: "Aquí solo valen palabras reales.",
  },
  hideAnyway: "Esconder de todos modos",
  unlisted: "No está en el diccionario",

  hideNext: "Esconde el próximo secreto",
  hideLater: "Seguir y esconderlo luego",
  tellTurn: "Avisar de que le toca",
  turnMessage: (game: string) => `¡Te toca! ${game}, en Adivina:`,

  proposes: (name: string) => `${name} propone cambiar a`,
  acceptChange: "Aceptar y seguir",
  changedTo: (name: string, rules: string) => `${name} ha cambiado el juego: ${rules}`,
  rivalKeepsLead: "Si tu rival va ganando, esta es suya.",
  youKeepLead: "Si vas ganando, esta es tuya.",
  hasSatDown: (name: string) => `¡${name} ha llegado para jugar!`,
  playWith: (name: string) => `Jugar con ${inSentence(name)}`,

  roomDeserted: "Ya no queda nadie en esta sala.",
  desertedAdvice: "Quien te invitó se ha ido. Pide otro enlace, o empieza tú una partida.",
  seatFreed: "Tu sitio se liberó mientras no estabas.",
  seatRemoved: "Quien organiza te ha sacado de la sala.",
  matchForfeited: "Has perdido la partida.",
};
