// Spanish, inside a room. Its shape is the one that every language must have.

import { counting } from "../counted.js";

/** @import { Counted, Named } from "../counted.js" */

const counted = counting("es");
const codes = counted("código posible", "códigos posibles");

export const room = {
  /** @type {Named} */
  perGuess: (time) => `${time} por jugada`,
  /** @type {(length: number, digits: string) => string} */
  codeShape: (length, digits) => `${length} cifras del ${digits.replace("-", " al ")}`,
  /** @type {Counted} */
  partyOf: (seats) => `Fiesta de hasta ${seats}`,
  howToPlay: {
    hangman:
      "Descubre el secreto letra a letra antes de agotar los fallos. Las tildes no importan y repetir no cuesta nada. Puedes arriesgarte a resolverlo entero: si no aciertas, es un fallo.",
    toros_vacas:
      "Descubre el código antes de agotar los intentos. Cada intento recibe toros y vacas como pista.",
    party:
      "Todos buscan el mismo secreto, cada cual en su tablero. Gana quien falla menos y, si hay empate, quien acaba antes.",
  },

  close: "Cerrar",
  cancel: "Cancelar",

  roomCode: "Código de la sala",
  qrCode: "Código QR del enlace de invitación",
  invite: "Invitar",
  inviteLink: "Enlace de invitación",
  copyLink: "Copiar enlace",
  share: "Compartir",
  copied: "¡Enlace copiado!",
  copyByHand: "No se pudo copiar. El enlace está seleccionado: cópialo tú.",
  searching: "La partida empieza en cuanto llegue alguien.",
  playBotInstead: "No esperar: jugar contra la máquina",
  getReady: "Prepárate, que enseguida empieza.",
  takeSeat: "Ocupar el sitio libre",

  score: "Marcador",
  people: "En la sala",
  computer: "La máquina",
  someone: "Alguien",
  you: "Tú",
  host: "Organiza",
  offline: "Sin conexión",
  emptySeat: "Sitio libre",
  roles: { setter: "Esconde", guesser: "Adivina", spectator: "Mira" },
  /** @type {Counted} */
  round: (round) => `Ronda ${round}`,
  points: counted("punto", "puntos"),
  watching: counted("persona mirando", "personas mirando"),
  lockRoom: "Cerrar la sala a nuevas personas",
  roomLocked: "La sala está cerrada.",
  remove: "Expulsar",
  /** @type {Named} */
  removeName: (name) => `Expulsar a ${name}`,
  /** @type {Named} */
  sureRemove: (name) => `¿Sacar a ${name} de la sala?`,
  chat: "Chat",
  message: "Mensaje",
  saySomething: "Di algo…",
  send: "Enviar",
  chatPaused: "Podrás escribir cuando acabe la ronda.",

  status: {
    invite: "Invita a alguien",
    searching: "Buscando rival…",
    freeSeat: "Queda un sitio libre",
    set: { hangman: "Piensa una palabra", toros_vacas: "Elige un código" },
    guess: { hangman: "Te toca: elige una letra", toros_vacas: "Te toca: prueba un código" },
    /** @type {Named} */
    setting: (name) => `${name} está pensando el secreto`,
    /** @type {Named} */
    guessing: (name) => `${name} está adivinando`,
    gather: "Reúne a tu gente",
    noSetter: "Falta quien ponga el secreto",
    /** @type {Named} */
    starting: (name) => `¡Ya estás dentro! ${name} dará la salida`,
    racing: "¡La carrera está en marcha!",
    solvedEarly: "¡Lo tienes! Faltan los demás",
    outEarly: "Has terminado. Faltan los demás",
    won: "¡Has ganado!",
    lost: "Has perdido",
    /** @type {Named} */
    wins: (name) => `¡Gana ${name}!`,
    unsolved: "Nadie lo ha adivinado",
    over: "Fin de la ronda",
  },
  /** As told to the player concerned, and after their name to the others. */
  reasons: {
    solved: ["Has dado con el secreto.", "ha dado con el secreto."],
    exhausted: ["Te has quedado sin intentos.", "se ha quedado sin intentos."],
    resigned: ["Te has rendido.", "se ha rendido."],
    left: ["Has salido de la sala.", "ha salido de la sala."],
    abandoned: ["Has tardado demasiado.", "ha tardado demasiado."],
    timeout: ["Se te ha acabado el tiempo.", "se ha quedado sin tiempo."],
    ended: ["Tu ronda ha terminado.", "ha terminado."],
  },
  timeLeft: "Tiempo restante",
  /** @type {Named} */
  isOffline: (name) => `${name} ha perdido la conexión.`,
  /** @type {Named} */
  isSlow: (name) => `${name} aún no ha puesto el secreto.`,
  /** @type {Named} */
  claimIn: (time) => `Podrás dejar de esperar en ${time}`,
  claimRound: "Reclamar la ronda",
  freeSeat: "Liberar su sitio",
  resign: "Rendirse",
  sureResign: "Si te rindes, pierdes esta ronda.",
  leave: "Salir",
  sureLeave: "La ronda sigue en juego. Si sales, dejas tu sitio y tus puntos.",

  secretWord: "Palabra o frase secreta",
  secretCode: "Tu código secreto",
  optionalHint: "Pista (opcional)",
  hint: "Pista",
  randomWord: "Al azar",
  randomCode: "Código al azar",
  setSecret: "Esconder",
  showSecret: "Ver el secreto",
  hideSecret: "Tapar el secreto",
  secretReady: "Tu secreto está a buen recaudo.",
  secretWas: "El secreto era",
  commitmentKept: "Comprobado: el secreto no cambió",
  commitmentBroken: "Ojo: el secreto no coincide con su sello",
  commitmentHow:
    "Al empezar, el servidor publicó una huella del secreto. Tu navegador acaba de calcularla de nuevo.",
  rematch: "Revancha",
  nextRound: "Otra ronda",
  nextRole: { setter: "Ahora te toca esconder el secreto.", guesser: "Ahora te toca adivinar." },
  /** @type {Named} */
  rematchAsked: (name) => `Esperando a que ${name} acepte…`,
  /** @type {Named} */
  rematchWanted: (name) => `¡${name} quiere la revancha!`,

  figures: { gallows: "La horca", tree: "El manzano" },
  showFigure: { gallows: "Cambiar a la horca", tree: "Cambiar al manzano" },
  bodyParts: [
    "la pierna derecha",
    "la pierna izquierda",
    "el brazo derecho",
    "el brazo izquierdo",
    "el tronco",
    "la cabeza",
  ],
  /** @type {Named} */
  loses: (part) => `Pierde ${part}.`,
  misses: counted("fallo", "fallos"),
  /** @type {(misses: number, limit: number) => string} */
  missesOf: (misses, limit) => `Fallos: ${misses} de ${limit}`,
  /** @type {(letter: string, times: number) => string} */
  hit: (letter, times) => (times === 1 ? `¡Hay una «${letter}»!` : `¡La «${letter}» está ${times} veces!`),
  /** @type {Named} */
  miss: (letter) => `No hay ninguna «${letter}».`,
  rightTry: "¡Resuelto de golpe!",
  /** @type {Named} */
  wrongTry: (text) => `No es «${text}».`,
  wrongTries: "No era:",
  /** @type {Named} */
  repeated: (text) => `Ya has probado «${text}». No cuenta.`,
  marks: { hit: "acierto", miss: "fallo" },
  blank: "hueco",
  letters: "Letras",
  letter: "Letra",
  typeLetter: "Escribe una letra",
  wholeSecret: "Todo el secreto",
  solve: "Resolver",
  /** @type {Record<import("../../rules/letters.js").Flaw["cause"], (glyph?: string) => string>} */
  flaws: {
    noLetter: () => "Hace falta al menos una letra.",
    underscore: () => "No puede llevar «_», que marca las letras ocultas.",
    control: () => "Lleva un carácter invisible. Escríbelo de nuevo, sin pegarlo.",
    foreign: (glyph) => `La letra «${glyph}» no está en el alfabeto de este juego.`,
    tooLong: () => "Es demasiado largo: caben 100 letras y 200 caracteres.",
  },

  toros: counted("toro", "toros"),
  vacas: counted("vaca", "vacas"),
  toroMeans: "Cifra correcta y en su sitio",
  vacaMeans: "Cifra correcta, pero en otro sitio",
  answers: "Intentos y respuestas",
  guesses: counted("intento", "intentos"),
  /** @type {Counted} */
  guessesLeft: (count) => (count === 1 ? "¡Último intento!" : `Quedan ${count} intentos`),
  countCodes: "Contar códigos",
  codesFit: counted("posible", "posibles"),
  tryCode: "Probar",
  erase: "Borrar",
  /** @type {Counted} */
  needsDigits: (length) => `El código tiene ${length} cifras.`,
  /** @type {Named} */
  onlyDigits: (range) => `Solo valen los dígitos ${range}.`,
  distinctOnly: "En esta sala no se repiten las cifras.",
  review: "Análisis de la ronda",
  reviewExplained: "Cada barra muestra cuántos códigos eran posibles antes y después del intento.",
  /** @type {(before: number, after: number) => string} */
  narrowed: (before, after) => `${before.toLocaleString("es")} → ${codes(after)}`,
  /** @type {Named} */
  solverAsks: (code) => `La máquina: ${code}`,
  solverAgrees: "Igual que la máquina",
  contradicted: "Las pistas anteriores ya lo descartaban",
  determined: "Desde aquí, el código ya se podía deducir",

  history: "Historial",
  allRounds: "Todas las rondas",
  /** @type {Named} */
  wonBy: (name) => `Ganó ${name}`,
  noSecret: "Sin secreto",
  noMoves: "Esta ronda terminó sin jugadas.",
  boardOf: "Tablero de",
  previousMove: "Jugada anterior",
  nextMove: "Jugada siguiente",
  /** @type {(step: number, last: number) => string} */
  moveOf: (step, last) => `Jugada ${step} de ${last}`,

  projector: "Proyector",
  scanToJoin: "Escanea y juega",
  /** @type {Counted} */
  gathered: (count) =>
    count === 0
      ? "Aún no ha llegado nadie."
      : count === 1
        ? "Ha llegado 1 persona."
        : `Han llegado ${count} personas.`,
  start: "¡Empezar!",
  endRound: "Terminar",
  sureEnd: "La ronda acabará para todos, también para quienes siguen jugando.",
  nextRoundSoon: "Quien pone el secreto abrirá la próxima ronda.",
  standings: "Así va la carrera",
  ranking: "Clasificación",
  unranked: "no puntúa",
  /** @type {(done: number, all: number) => string} */
  finishedCount: (done, all) => `Han acabado ${done} de ${all}`,
  found: { hangman: counted("letra", "letras"), toros_vacas: counted("toro", "toros") },
  endings: {
    solved: "Resuelto",
    exhausted: "Sin intentos",
    resigned: "Se rindió",
    left: "Se fue",
    abandoned: "Ausente",
    timeout: "Sin tiempo",
    ended: "Sin terminar",
  },
};
