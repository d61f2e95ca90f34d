// Spanish, for a teacher's screens. Its shape is the one that every language must have.

import { counting } from "../../../text/counted";
import { listPhrases } from "./lists-es";

const counted = counting("es");
const words = counted("palabra", "palabras");
const codes = counted("código", "códigos");

export const phrases = {
  title: "Clase o grupo",
  lead: "Trae una lista de palabras. Podrás jugarla en vivo o enviarla como reto, y ver después a quién le costó.",
  yourLists: "Tus listas",
  count: { hangman: words, toros_vacas: codes },
  discard: "Borrar",
  discardList: (name: string) => `Borrar la lista ${name}`,
  sureDiscard: (name: string) => `La lista «${name}» se borrará de este navegador.`,
  pasteHere: "Pega o escribe una palabra por línea",
  pasteExample: "mitosis: división de la célula\nenzima: acelera una reacción\ntejido: conjunto de células",
  pickFile: "Elegir archivo",
  readList: "Continuar",
  reading: "Leyendo la lista…",
  formats:
    "Sirven Excel, LibreOffice, CSV, texto y lo que exportan Quizlet y Anki. También puedes soltar aquí el archivo.",
  builtIn: "Palabras por temas",
  allCategories: "Un poco de todo",
  randomCodes: "Códigos al azar",
  listLanguage: "Idioma de las palabras",
  noList: {
    hangman: "Sin lista: escribiré cada palabra al jugar",
    toros_vacas: "Sin lista: elegiré cada código al jugar",
  },
  unreadable: {
    empty: "Aún no hay nada que leer. Pega o escribe unas palabras, o elige un archivo.",
    no_words: "No se ha encontrado ninguna palabra. Prueba con otras columnas, o corrige las líneas.",
    not_a_list:
      "Eso no es una lista de palabras. Si es un PDF, un documento o una página, copia las palabras y pégalas aquí.",
    unsupported:
      "Ese tipo de archivo no se puede leer. Guárdalo como .xlsx o como texto, o copia las celdas y pégalas aquí.",
    damaged: "El archivo está dañado. Guárdalo de nuevo, o copia las celdas y pégalas aquí.",
    unpacks_too_large: "El archivo contiene demasiados datos. Copia solo las celdas de la lista y pégalas aquí.",
    too_many: "La lista tiene demasiadas líneas. Trae solo una parte.",
    too_large: "Ocupa más de 4 MB. Copia solo las celdas de la lista y pégalas aquí.",
    ambiguous: "Esto se puede leer de varias formas. ¿Cuál es la buena?",
  },

  ...listPhrases,
  otherList: "Otra lista",
  teacher: "Profe",
  keptAs: "Nombre de la lista",
  settings: "Nombre y reglas",
  tooMany: {
    hangman: (all: number, limit: number) =>
      `Hay ${words(all)} y caben ${limit}. Marca las que quieras, o saca unas cuantas al azar.`,
    toros_vacas: (all: number, limit: number) =>
      `Hay ${codes(all)} y caben ${limit}. Marca los que quieras, o saca unos cuantos al azar.`,
  },
  columns: "Columnas",
  shuffle: "Mezclar",
  add: "Añadir",
  draw: "Sacar al azar",
  howMany: "Cantidad que sacar",
  search: "Buscar en la lista",
  skipped: counted("línea no se usa", "líneas no se usan"),
  line: (line: number) => `Línea ${line}`,
  skips: {
    no_letter: "No tiene ninguna letra.",
    underscore: "Lleva «_», que marca las letras ocultas.",
    control: "Lleva un carácter invisible. Escríbela de nuevo.",
    foreign_letter: "Lleva una letra que no es del alfabeto latino.",
    too_long: "Es demasiado larga.",
    hint_too_long: "La pista es demasiado larga.",
    no_secret: "Falta la palabra.",
    open_quote: "Abre unas comillas y no las cierra.",
    title: "Parece un título.",
    comment: "Parece un comentario.",
    other_language: "Está en la sección de otro idioma.",
    other: "No cumple las reglas del juego.",
  },
  badEntry: (entry: number, why: string) => `La número ${entry} de la lista no sirve. ${why}`,
  correctLine: (line: number) => `Corregir la línea ${line}`,
  correctWord: (word: string) => `Corregir ${word}`,
  correct: "Corregir",
  addWord: "Añadir una palabra",
  word: "Palabra o frase",
  save: "Guardar",
  layout: {
    sheet: "Hoja",
    separator: "Las columnas se separan con",
    secret: "Las palabras están en",
    hint: "Las pistas están en",
    header: "Filas de título al principio",
    across: "Cada celda es una palabra, sin pistas",
  },
  separators: {
    tab: "Tabulador",
    semicolon: "Punto y coma ( ; )",
    comma: "Coma ( , )",
    pipe: "Barra ( | )",
    colon: "Dos puntos ( : )",
    equals: "Igual ( = )",
    dash: "Guion ( - )",
    other: "Otros signos",
    none: "Nada: una sola columna",
  },
  column: (number: number) => `Columna ${number}`,
  noHints: "No hay pistas",
  found: (count: number) => `Así se lee: ${words(count)}`,
  picked: {
    hangman: counted("palabra para jugar", "palabras para jugar"),
    toros_vacas: counted("código para jugar", "códigos para jugar"),
  },
  ways: {
    classic: { title: "Jugar en vivo", detail: "Todos a la vez" },
    challenge: { title: "Enviar un reto", detail: "A su ritmo" },
  },

  opening: "Abriendo la sala…",
  gather: "Invita a tu grupo",
  present: (count: number) =>
    count === 0 ? "Aún no ha entrado nadie" : count === 1 ? "Ha entrado 1 persona" : `Han entrado ${count} personas`,
  wordOf: {
    hangman: (number: number, of?: number) => `Palabra ${number}${of ? ` de ${of}` : ""}`,
    toros_vacas: (number: number, of?: number) => `Código ${number}${of ? ` de ${of}` : ""}`,
  },
  start: "Empezar",
  startOf: {
    hangman: (number: number, of: number) => `Empezar: palabra ${number} de ${of}`,
    toros_vacas: (number: number, of: number) => `Empezar: código ${number} de ${of}`,
  },
  next: { hangman: "Siguiente palabra", toros_vacas: "Siguiente código" },
  nextOf: {
    hangman: (number: number, of: number) => `Siguiente palabra, ${number} de ${of}`,
    toros_vacas: (number: number, of: number) => `Siguiente código, ${number} de ${of}`,
  },
  endWord: { hangman: "Terminar la palabra", toros_vacas: "Terminar el código" },
  sureEnd: (count: number) =>
    count === 1
      ? "1 persona sigue jugando y se quedará sin acabar."
      : `${count} personas siguen jugando y se quedarán sin acabar.`,
  endedOf: (some: number, all: number) => `${some} de ${all} ${some === 1 ? "ha" : "han"} terminado`,
  solvedBy: (some: number, all: number) => `${some} de ${all} ${some === 1 ? "acertó" : "acertaron"}`,
  solvedOf: (some: number, all: number) => `${some} de ${all}`,
  solvedCount: counted("acierto", "aciertos"),
  finishHere: "Acabar aquí e ir al podio",
  sureFinish: {
    hangman: (count: number) => `La partida acabará con ${words(count)} sin jugar.`,
    toros_vacas: (count: number) => `La partida acabará con ${codes(count)} sin jugar.`,
  },
  stillPlaying: "Siguen jugando",
  table: "Clasificación general",
  tableKey: "Aciertos, y fallos cometidos en ellos",
  tookPart: counted("participante", "participantes"),
  left: "se fue",
  finalResults: "Resultado final",
  seeReport: "Ver el informe",

  projector: "Proyector",
  openHere: "Abrir en este equipo",
  otherComputer: "En otro equipo",
  typeAddress: "Escribe esta dirección en su navegador:",
  orSendLink: "O mándale este enlace, que sirve aunque cierres la sala:",
  lockedProjector: "La sala está cerrada, así que necesita este enlace. No se lo pases al grupo.",
  projectorLink: "Enlace del proyector",
  list: "Lista",
  newList: "Lista nueva",
  toCome: { hangman: "Palabras que faltan", toros_vacas: "Códigos que faltan" },
  saveList: "Guardar cambios",
  useList: "Jugarla aquí",
  newRoom: "En otra sala o como reto",
  sureNewMatch: "Los puntos y el informe empezarán de cero. Si quieres conservar el informe, descárgalo antes.",

  hideOne: { hangman: "Esconde una palabra para tu grupo", toros_vacas: "Esconde un código para tu grupo" },
  openChallenge: "Abrir el reto",
  sendLink: "Envía este enlace",
  ownPace: {
    hangman: (count: number) =>
      `${words(count)}, cada cual a su ritmo. Puedes irte: el reto te espera en la primera página.`,
    toros_vacas: (count: number) =>
      `${codes(count)}, cada cual a su ritmo. Puedes irte: el reto te espera en la primera página.`,
  },
  nobodyYet: "Aún no ha jugado nadie",
  endChallenge: "Terminar el reto",
  sureEndChallenge: (count: number) =>
    `Nadie podrá jugar más, y no se puede reabrir.${count === 0 ? "" : count === 1 ? " 1 persona no ha acabado." : ` ${count} personas no han acabado.`}`,
  challengeOver: "El reto ha terminado",

  report: "Informe",
  players: "Participantes",
  secrets: { hangman: "Palabras", toros_vacas: "Códigos" },
  refresh: "Actualizar",
  nothingYet: "Aquí saldrá cada tablero cuando alguien lo termine.",
  order: "Orden",
  orders: { struggling: "Más dificultad", best: "Mejor puesto", name: "Nombre" },
  hardestFirst: "De difícil a fácil",
  unplayed: "Sin jugar",
  key: "Leyenda",
  marks: [
    ["2", "Lo resolvió con 2 fallos."],
    ["✗7", "No lo resolvió, y tuvo 7 fallos."],
    ["–", "No llegó a probar nada."],
    ["…", "Aún está jugando."],
    ["(2)", "Entró con la ronda empezada, así que no cuenta en su total."],
  ],
  tapCell: "Toca una casilla para ver ese tablero jugada a jugada.",
  gridHelp: "Fallos de cada participante. Las flechas van de un tablero a otro.",
  cell: { solved: "resuelto", failed: "sin resolver", untouched: "sin probar", open: "jugando" },
  download: "Descargar",
  practise: "Repasar lo más difícil",
  practiceOf: (date: string) => `Repaso ${date}`,
  sheet: {
    key: ["Casilla", "Significado"],
    players: ["Nombre", "Puesto", "Jugadas", "Resueltas", "Fallos en las resueltas"],
    words: ["Secreto", "Pista", "Lo jugaron", "Lo resolvieron", "Fallos"],
  },

  scanToJoin: "Escanea y juega",
  locked: "Sala cerrada",
  andMore: (count: number) => `y ${count} más`,
  haveIt: (some: number, all: number) => `${some} de ${all} ya ${some === 1 ? "acertó" : "acertaron"}`,
  getReady: "Enseguida empieza",
  challengeOf: {
    hangman: (count: number) => `Reto de ${words(count)}`,
    toros_vacas: (count: number) => `Reto de ${codes(count)}`,
  },
  tied: (count: number) => `Empate entre ${count}`,
  wellPlayed: "¡Bien jugado!",
};
