// Spanish, for a list's warnings and for the copy of a teacher's lists.

import { counting } from "../../../text/counted";

const counted = counting("es");
const lists = counted("lista", "listas");
const classes = counted("clase", "clases");

export const listPhrases = {
  quoted: (text: string) => `«${text}»`,
  toCheck: counted("cosa que revisar", "cosas que revisar"),
  warnings: {
    maybe_heading: { what: "Parece un título", advice: "Si lo es, desmárcalo." },
    maybe_two_parts: {
      what: "Parece una palabra con su pista",
      advice: "Sepáralas con el lápiz, o elige el separador en «Columnas».",
    },
    duplicate: { what: "Está repetida", advice: "Desmarca la que sobre." },
    hint_has_secret: { what: "La pista dice la palabra", advice: "Cambia la pista con el lápiz." },
    damaged_accents: {
      what: "Las tildes parecen estropeadas",
      advice: "Corrígelas con el lápiz, o guarda el archivo como .xlsx o «CSV UTF-8» y tráelo de nuevo.",
    },
    odd_row: { what: "No es como las demás líneas", advice: "Comprueba su palabra y su pista." },
    unsure_columns: {
      what: "No está claro qué columna tiene las palabras",
      advice: "Si las palabras o las pistas no son las que querías, cámbialas en «Columnas».",
    },
  },
  maybeEntry: {
    what: "Se ha tomado por un título",
    advice: "Si es una palabra para jugar, pon menos filas de título en «Columnas».",
  },
  mayBeMore: "Puede haber más sin señalar.",
  isFine: "Está bien",
  playedWithEnye: (word: string) => `«${word}» lleva Ñ, así que se jugará con el teclado español.`,
  noEnyeKey: (word: string) =>
    `«${word}» lleva Ñ, pero esta sala es en inglés y ahí valdrá la N. Para jugar con Ñ, abre una sala nueva con la lista.`,

  backups: "Copia de tus listas y clases",
  whyBackUp:
    "Solo están en este navegador, que puede borrarlas. Guárdalas en un archivo para conservarlas o llevarlas a otro.",
  haveBackup: "Si guardaste una en otro navegador, ábrela aquí.",
  saveBackup: "Guardar una copia",
  openBackup: "Abrir una copia",
  backupName: "listas",
  backupOpened: "Copia abierta",
  added: (list: number, group: number): string =>
    list + group === 0
      ? "No se ha añadido nada."
      : `Se ${list + group === 1 ? "ha" : "han"} añadido ${[list && lists(list), group && classes(group)].filter(Boolean).join(" y ")}.`,
  alreadyHere: counted("ya estaba aquí.", "ya estaban aquí."),
  keptBoth: (names: string) =>
    `Lo que se llamaba igual que algo tuyo, pero era distinto, se ha añadido aparte: ${names}.`,
  leftOut: (count: number) =>
    `${count} no ${count === 1 ? "cabe" : "caben"} en este navegador. Borra lo que ya no uses y abre la copia de nuevo.`,
  backupNotOpened: "No se ha abierto",
  backupFaults: {
    foreign: "Ese archivo no es una copia guardada con Adivina.",
    too_large: "Ocupa más de 8 MB, y ninguna copia de Adivina es tan grande.",
    newer: "La copia es de una versión más nueva de Adivina. Hay que actualizar este servidor para abrirla.",
    encoding: "Otro programa ha estropeado las tildes de la copia. Usa el archivo original, o guárdalo como UTF-8.",
    broken: "La copia está incompleta o dañada. Guárdala de nuevo desde el navegador que tiene las listas.",
    bad_value: "La copia se ha modificado, y uno de sus datos no es válido:",
    empty: "La copia no tiene ninguna lista ni clase.",
  },
  readAsWords: "Leerlo como lista de palabras",
};
