// Spanish, inside a room. Its shape is the one that every language must have.

import { counting } from "../counted.js";

/** @import { Counted, Named } from "../counted.js" */
/** @import { Game } from "../../protocol.js" */
/** @typedef {(part: number, all: number) => string} Ratio */

const counted = counting("es");
const codes = counted("código posible", "códigos posibles");

export const room = {
  /** @type {Named} */
  perGuess: (time) => `${time} por jugada`,
  /** @type {(length: number, digits: string) => string} */
  codeShape: (length, digits) => `${length} cifras del ${digits.replace("-", " al ")}`,
  /** @type {Counted} */
  partyOf: (seats) => `Hasta ${seats} personas`,
  rules: "Reglas",
  howTo: "Cómo se juega",
  howToPlay: {
    hangman:
      "Descubre el secreto letra a letra antes de agotar los fallos. Las tildes no importan y repetir no cuesta nada. Puedes arriesgarte a resolverlo entero: si no aciertas, es un fallo.",
    toros_vacas: "Descubre el código antes de agotar los intentos. Cada intento recibe toros y vacas como pista.",
  },
  exampleSecret: "Si el secreto es este…",
  example: "El 1 está en su sitio: un toro. El 3 está en otro: una vaca.",
  howToWin: {
    classic: "Una persona esconde y la otra adivina. Si lo adivina, el punto es suyo; si no, de quien escondió.",
    group: "Todos buscan el mismo secreto, cada cual en su tablero. Quien lo resuelve gana un punto.",
    duel: "Cada cual esconde un secreto y los dos adivinan a la vez. Gana quien lo resuelve con menos fallos.",
    race: "Todos buscan el mismo secreto. Gana quien lo resuelve con menos fallos y, si hay empate, quien acaba antes.",
    challenge: "Juegas cada secreto a tu ritmo, y ganas un punto por cada uno que resuelves.",
    match: "La partida es de quien suma más puntos. Si hay empate, deciden los secretos resueltos y luego los fallos.",
  },

  close: "Cerrar",
  cancel: "Cancelar",

  roomCode: "Código de la sala",
  qrCode: "Código QR del enlace de invitación",
  invite: "Invitar",
  inviteLink: "Enlace de invitación",
  copyLink: "Copiar enlace",
  copy: "Copiar",
  share: "Compartir",
  sendTo: "Enviar con otra aplicación",
  copied: "¡Copiado!",
  copyByHand: "No se pudo copiar. El texto está seleccionado: cópialo tú.",
  onlyWatching: "No quedan sitios, así que quien entre podrá mirar.",
  unlock: "Abrir la sala",
  searching: "La partida empieza en cuanto llegue alguien.",
  playBotInstead: "No esperar: jugar contra la máquina",
  playBot: "Jugar contra la máquina",
  getReady: "Prepárate, que enseguida empieza.",
  takeSeat: "Ocupar el sitio libre",

  score: "Marcador",
  people: "En la sala",
  computer: "La máquina",
  someone: "Alguien",
  you: "Tú",
  host: "Organiza",
  offline: "Sin conexión",
  gone: "Se ha ido",
  emptySeat: "Sitio libre",
  ready: "¡A punto!",
  roles: { setter: "Esconde", guesser: "Adivina", spectator: "Mira" },
  /** @type {Counted} */
  round: (round) => `Ronda ${round}`,
  /** @type {Ratio} */
  roundOf: (round, all) => `Ronda ${round} de ${all}`,
  /** @type {Record<Game, Ratio>} */
  secretOf: {
    hangman: (number, all) => `Palabra ${number} de ${all}`,
    toros_vacas: (number, all) => `Código ${number} de ${all}`,
  },
  rounds: counted("ronda", "rondas"),
  players: counted("participante", "participantes"),
  points: counted("punto", "puntos"),
  watching: counted("persona mirando", "personas mirando"),
  lockRoom: "Cerrar la sala a nuevas personas",
  roomLocked: "La sala está cerrada.",
  remove: "Expulsar",
  /** @type {Named} */
  removeName: (name) => `Expulsar a ${name}`,
  /** @type {Named} */
  sureRemove: (name) => `¿Sacar a ${name} de la sala? Sus puntos y sus mensajes desaparecerán.`,
  lockToo: "Cerrar la sala, para que no vuelva",
  renameSelf: "Cambiar mi nombre",
  /** @type {Named} */
  renameOther: (name) => `Cambiar el nombre de ${name}`,
  newName: "Nombre",
  saveName: "Guardar",
  deleteRoom: "Borrar la sala",
  sureDelete: "La sala se borrará para todos, con sus rondas, sus puntos y su chat. No se puede deshacer.",
  chat: "Chat",
  message: "Mensaje",
  saySomething: "Di algo…",
  send: "Enviar",
  chatPaused: "Podrás escribir cuando acabe la ronda.",

  status: {
    invite: "Invita a alguien",
    setAndInvite: "Esconde un secreto e invita a alguien",
    searching: "Buscando rival…",
    freeSeat: "Queda un sitio libre",
    set: { hangman: "Piensa una palabra", toros_vacas: "Elige un código" },
    guess: { hangman: "Te toca: elige una letra", toros_vacas: "Te toca: prueba un código" },
    /** @type {Named} */
    setting: (name) => `${name} está pensando el secreto`,
    bothSetting: "Están pensando sus secretos",
    /** @type {Named} */
    guessing: (name) => `${name} está adivinando`,
    gather: "Reúne a tu gente",
    soon: "Enseguida empieza",
    /** @type {Named} */
    starting: (name) => `¡Ya estás dentro! ${name} dará la salida`,
    racing: "¡Están adivinando!",
    solvedEarly: "¡Lo tienes! Faltan los demás",
    outEarly: "Has terminado. Faltan los demás",
    /** @type {Named} */
    solvedFirst: (name) => `¡Lo tienes! Falta ${name}`,
    /** @type {Named} */
    outFirst: (name) => `Has terminado. Falta ${name}`,
    won: "¡Has ganado!",
    lost: "Has perdido",
    draw: "Empate",
    solved: "¡Lo tienes!",
    missed: "Esta vez no",
    /** @type {Named} */
    wins: (name) => `¡Gana ${name}!`,
    unsolved: "Nadie lo ha adivinado",
    over: "Fin de la ronda",
    matchWon: "¡La partida es tuya!",
    /** @type {Named} */
    winsMatch: (name) => `¡${name} gana la partida!`,
    matchDrawn: "La partida acaba en empate",
    top: "¡Nadie te supera!",
    allPlayed: "¡Eso es todo!",
  },
  why: {
    /** @type {(own: string, other: number) => string} */
    against: (own, other) => `${own} contra ${other}.`,
    /** @type {Named} */
    each: (cost) => `${cost} cada cual.`,
    /** @type {Named} */
    faster: (name) => `${name} acabó antes.`,
    onlyYou: "Solo tú lo has resuelto.",
    /** @type {Named} */
    only: (name) => `Solo ${name} lo ha resuelto.`,
    neither: "Nadie lo ha resuelto.",
    removed: "La otra persona ya no está en la sala.",
    noScore: "Nadie se lleva el punto.",
    /** @type {Named} */
    solvedWith: (cost) => `Lo has resuelto con ${cost}.`,
    /** @type {Ratio} */
    solvers: (solvers, all) => `Aciertos: ${solvers} de ${all}.`,
  },
  /** As told to the player concerned, and after their name to the others. */
  reasons: {
    solved: ["Has dado con el secreto.", "ha dado con el secreto."],
    resigned: ["Te has rendido.", "se ha rendido."],
    left: ["Has salido de la sala.", "ha salido de la sala."],
    abandoned: ["Has tardado demasiado.", "ha tardado demasiado."],
    timeout: ["Se te ha acabado el tiempo.", "se ha quedado sin tiempo."],
    ended: ["Tu ronda ha terminado.", "ha terminado."],
  },
  exhausted: {
    hangman: ["Has llegado al límite de fallos.", "ha llegado al límite de fallos."],
    toros_vacas: ["Te has quedado sin intentos.", "se ha quedado sin intentos."],
  },
  timeLeft: "Tiempo restante",
  /** @type {Named} */
  isOffline: (name) => `${name} no tiene conexión`,
  /** @type {Named} */
  hasLeft: (name) => `${name} ha salido de la sala.`,
  /** @type {Named} */
  exposed: (name) => `¡Date prisa! ${name} ya puede reclamar`,
  /** @type {Named} */
  isSlow: (name) => `Falta el secreto de ${name}`,
  /** @type {Named} */
  claimIn: (time) => `Podrás reclamar en ${time}`,
  claimRound: "Reclamar",
  freeSeat: "Liberar su sitio",
  /** @type {Named} */
  sureFree: (name) => `${name} perderá su sitio, y no podrá volver a esta partida.`,
  resign: "Rendirse",
  sureResign: "Si te rindes, esta ronda se acaba para ti y no puntúas.",
  leave: "Salir",
  sureLeave: {
    round: "La ronda sigue en juego. Si sales, la pierdes, y también tu sitio.",
    seat: "Si sales, pierdes tu sitio y tus puntos.",
    group: "Si sales, dejas de dirigir esta sala y pierdes sus resultados y los secretos sin jugar.",
  },
  comeBackLater: "Para seguir más tarde, basta con cerrar la página.",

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
  changeSecret: "Cambiar el secreto",
  keepSecret: "Dejarlo como estaba",
  inLanguage: { es: "En español", en: "En inglés" },
  causes: {
    no_letter: "Hace falta al menos una letra.",
    underscore: "No puede llevar «_», que marca las letras ocultas.",
    control: "Lleva un carácter invisible. Escríbelo de nuevo, sin pegarlo.",
    foreign_letter: "Lleva una letra que no está en el alfabeto de este juego.",
    too_long: "Es demasiado largo para un secreto.",
    hint_too_long: "La pista es demasiado larga.",
    code_length: "El código no tiene tantas cifras como piden las reglas.",
    code_digit: "El código lleva una cifra que no vale en esta sala.",
    code_repeat: "En esta sala no se repiten las cifras.",
  },
  secretWas: "El secreto era",
  commitmentKept: "Comprobado: el secreto no cambió",
  commitmentBroken: "Ojo: el secreto no coincide con su sello",
  commitmentHow: "Al empezar, el servidor publicó una huella del secreto. Tu navegador acaba de calcularla de nuevo.",
  rematch: "Revancha",
  nextRound: "Siguiente ronda",
  nextSecret: { hangman: "Siguiente palabra", toros_vacas: "Siguiente código" },
  playAgain: "Jugar otra vez",
  upNext: "A continuación",
  inviteAnother: "Invitar a otra persona",
  findAnother: "Buscar otro rival",
  /** @type {Named} */
  rematchAsked: (name) => `Esperando a ${name}…`,
  /** @type {Named} */
  rematchWanted: (name) => `¡${name} quiere seguir!`,

  table: "Tabla",
  columns: ["Puntos", "Aciertos", "Fallos"],
  bySolved: "Empate a puntos: deciden los aciertos.",
  byMisses: "Empate a puntos: gana quien falló menos.",
  /** @type {Ratio} */
  youSolved: (solved, all) => `Has acertado ${solved} de ${all}.`,
  /** @type {Ratio} */
  solvedOf: (solved, all) => `Aciertos: ${solved} de ${all}`,
  shareResult: "Compartir el resultado",
  noSpoilers: "No desvela ningún secreto.",
  yourBoard: "Tu tablero",
  /** @type {Named} */
  boardBy: (name) => `Tablero de ${name}`,
  /** @type {Named} */
  progressOf: (name) => `Así va ${name}`,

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
  /** @type {Ratio} */
  missesOf: (misses, limit) => `Fallos: ${misses} de ${limit}`,
  /** @type {(letter: string, times: number) => string} */
  hit: (letter, times) => (times === 1 ? `¡Hay una «${letter}»!` : `¡La «${letter}» está ${times} veces!`),
  /** @type {Named} */
  miss: (letter) => `No hay ninguna «${letter}».`,
  rightTry: "¡Eso es!",
  /** @type {Named} */
  wrongTry: (text) => `No es «${text}».`,
  missed: "Fallos:",
  /** @type {Named} */
  repeated: (text) => `Ya has probado «${text}». No cuenta.`,
  /** @type {Named} */
  tooLate: (text) => `«${text}» no llegó a jugarse: la ronda ya había acabado.`,
  keysElsewhere: "Toca el tablero, o pulsa Esc, para jugar con el teclado.",
  sending: "Enviando",
  marks: { hit: "acierto", miss: "fallo", pending: "enviando" },
  blank: "hueco",
  letters: "Letras",
  letter: "Letra",
  typeLetter: "Escribe una letra",
  wholeSecret: "Todo el secreto",
  wholeShort: "Solución",
  solve: "Resolver",

  toros: counted("toro", "toros"),
  vacas: counted("vaca", "vacas"),
  toroMeans: "Cifra correcta y en su sitio",
  vacaMeans: "Cifra correcta, pero en otro sitio",
  answers: "Intentos y respuestas",
  guesses: counted("intento", "intentos"),
  /** @type {Counted} */
  guessesLeft: (count) => (count === 1 ? "¡Último intento!" : `Quedan ${count} intentos`),
  countCodes: "Posibles",
  codesFit: counted("posible", "posibles"),
  tryCode: "Probar",
  erase: "Borrar",
  /** @type {Counted} */
  needsDigits: (length) => `El código tiene ${length} cifras.`,
  /** @type {Named} */
  onlyDigits: (range) => `Solo valen las cifras ${range}.`,
  distinctOnly: "En esta sala no se repiten las cifras.",
  mayRepeat: "Las cifras se pueden repetir.",
  review: "Análisis de la ronda",
  /** @type {Named} */
  reviewOf: (name) => `Análisis de los intentos de ${name}`,
  reviewExplained: "Cada barra muestra cuántos códigos eran posibles antes y después del intento.",
  /** @type {Ratio} */
  narrowed: (before, after) => `${before.toLocaleString("es")} → ${codes(after)}`,
  /** @type {Named} */
  solverAsks: (code) => `Sugerencia: ${code}`,
  solverAgrees: "Justo la sugerencia",
  contradicted: "Las pistas anteriores ya lo descartaban",
  determined: "Desde aquí, el código ya se podía deducir",

  history: "Historial",
  allRounds: "Todas las rondas",
  /** @type {Named} */
  wonBy: (name) => `Ganó ${name}`,
  noWinner: "Nadie puntuó",
  notSolved: "Sin resolver",
  /** @type {Ratio} */
  solvedBy: (solvers, all) => `Aciertos: ${solvers} de ${all}`,
  noRounds: "Aquí estará cada ronda cuando acabe, para repasarla jugada a jugada.",
  noSecret: "Sin secreto",
  noMoves: "Esta ronda terminó sin jugadas.",
  boardOf: "Tablero de",
  previousMove: "Jugada anterior",
  nextMove: "Jugada siguiente",
  /** @type {Ratio} */
  moveOf: (step, last) => `Jugada ${step} de ${last}`,

  projector: "Proyector",
  start: "¡Empezar!",
  endRound: "Terminar",
  sureEnd: "La ronda acabará para todos, también para quienes siguen jugando.",
  /** @type {Named} */
  nextRoundSoon: (name) => `${name} abrirá la próxima ronda.`,
  standings: "Así va la ronda",
  ranking: "Esta ronda",
  unranked: "no puntúa",
  /** @type {Ratio} */
  finishedCount: (done, all) => `Han acabado ${done} de ${all}`,
  found: { hangman: counted("letra", "letras"), toros_vacas: counted("toro", "toros") },
  endings: {
    solved: "Resuelto",
    exhausted: "Sin resolver",
    resigned: "Se rindió",
    left: "Se fue",
    abandoned: "Ausente",
    timeout: "Sin tiempo",
    ended: "Sin terminar",
  },
};
