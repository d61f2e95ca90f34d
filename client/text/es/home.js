// Spanish, outside a room. Its shape is the one that every language must have.

/** @import { Counted, Named } from "../counted.js" */

export const home = {
  game: "Juego",
  games: { hangman: "El ahorcado", toros_vacas: "Toros y vacas" },
  formats: { classic: "Por turnos", duel: "Duelo", race: "Carrera", challenge: "Reto" },
  formatsExplained: {
    classic: "Uno esconde un secreto y el otro lo adivina. Luego, al revés.",
    duel: "Cada uno esconde un secreto, y los dos adivinan a la vez.",
    race: "El mismo secreto para todos, al azar. Gana quien falla menos.",
  },
  ways: {
    friend: ["Jugar con alguien", "Crea una sala y comparte el enlace"],
    computer: ["Jugar contra la máquina", "Siempre tiene ganas"],
    opponent: ["Buscar rival", "Partida rápida o salas públicas"],
    class: ["Clase o grupo", "Con tu propia lista"],
  },
  guessMine: { hangman: "Adivina mi palabra", toros_vacas: "Adivina mi código" },
  guessMineExplained: "Para un chat de grupo",
  yourName: "Tu nombre",
  animals: ["Lince", "Tucán", "Nutria", "Jaguar", "Llama", "Búho", "Koala", "Delfín", "Iguana", "Puma"],
  haveCode: "¿Tienes un código?",
  noCode: "Ahí no hay ningún código. Tiene seis letras o cifras, como K7QM2X.",

  yourGames: "Tus partidas",
  finishedGames: "Partidas terminadas",
  stages: {
    turn: "¡Te toca!",
    theirs: "Le toca",
    alone: "Esperando a alguien",
    gathering: "Sin empezar",
    /** @type {Counted} */
    playing: (count) => (count === 1 ? "Juega 1 persona" : `Juegan ${count} personas`),
    over: "Terminada",
  },
  yourGroup: "Tu grupo",
  /** @type {Named} */
  groupOf: (name) => `Grupo de ${name}`,
  /** @type {Counted} */
  placed: (place) => `${place}.º`,

  quickMatch: "Partida rápida",
  publicRooms: "Salas públicas",
  noPublicRooms: "Ahora mismo no hay ninguna. Prueba la partida rápida, o abre la tuya desde Opciones.",
  offers: { setter: "Pones el secreto", guesser: "Adivinas tú", spectator: "Miras" },
  more: "Ver más",
  firstPage: "Volver al principio",

  join: "Entrar",
  watch: "Mirar",
  goHome: "Ir al inicio",
  invited: "¡Te han invitado a jugar!",
  /** @type {Named} */
  invitedBy: (name) => `¡${name} te invita a jugar!`,
  entering: "Entrando en la sala…",
  goneAdvice: "Puede que la hayan borrado o que haya caducado. Pide otro enlace, o empieza tú una partida.",
  lockedAdvice: "Pide a quien organiza que la abra. Esta página cambiará sola.",
  lockedProjectorAdvice: "Usa el enlace del proyector de quien organiza, o pídele que abra la sala.",
  audienceFull: "No cabe nadie más mirando.",
  /** @type {Named} */
  seatElsewhere: (action) => `¿Ya tienes sitio aquí? Abre la sala donde jugabas y elige «${action}».`,

  moveSeat: "Seguir en otro dispositivo",
  moveSeatWarning: "Esto no es la invitación. Quien abra este enlace jugará como tú y verá tus secretos.",
  moveSeatHow: "Escanéalo con tu otro dispositivo, o abre allí el enlace. Aquí podrás seguir jugando también.",
  showPrivateLink: "Ver mi enlace privado",
  privateLink: "Enlace privado",
  privateQr: "Código QR de tu enlace privado",
  copyPrivateLink: "Copiar enlace privado",
  onlyForYou: "Solo para ti",
  /** @type {Named} */
  seatOf: (name) => `Este es el sitio de ${name}`,
  seatOfExplained: "Es un enlace privado, no una invitación. Sigue solo si eres tú.",
  seatReplaces: "Este navegador ya tiene otro sitio en la sala. Si sigues, lo olvidará.",
  /** @type {Named} */
  continueAs: (name) => `Seguir como ${name}`,
  seatLinkSpent: "Ese enlace privado ya no abre ningún sitio.",

  optionsTitle: "Opciones",
  moreOptions: "Más opciones",
  optionsDone: "Listo",
  options: {
    format: "Forma de jugar",
    preset: "Reglas",
    rounds: "Rondas",
    role: "Al empezar",
    level: "Nivel de la máquina",
    maxMisses: "Límite de fallos",
    language: "Idioma del secreto",
    tree: "Un manzano en vez de la horca",
    length: "Largo del código",
    digits: "Cifras que valen",
    maxGuesses: "Intentos",
    seconds: "Tiempo por jugada",
    distinct: "Sin cifras repetidas",
    guessers: "Plazas",
    listed: "Sala pública",
    chat: "Permitir el chat",
  },
  presets: { normal: "Normal", children: "Para peques", classic: "Toros y vacas clásico", hard: "Difícil" },
  /** @type {(misses: number, tree: boolean) => string} */
  presetOfHangman: (misses, tree) => `${misses} fallos${tree ? ", y un manzano en vez de la horca" : ""}`,
  /** @type {(length: number, range: string, distinct: boolean, guesses: number) => string} */
  presetOfCode: (length, range, distinct, guesses) =>
    `${length} cifras ${distinct ? `distintas del ${range}` : `del ${range}, que pueden repetirse`} · ${guesses}\u00a0intentos`,
  /** @type {Named} */
  digitRange: (digits) => digits.replace("-", " al "),
  automatic: "Automático",
  firstRoles: { setter: "Escondo", guesser: "Adivino" },
  levels: { easy: "Fácil", normal: "Normal", perfect: "Implacable" },
  languages: { es: "Español", en: "Inglés" },
  noLimit: "Sin límite",
  noClock: "Sin reloj",
  noEnd: "Sin fin",
  /** @type {Counted} */
  duration: (seconds) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`),
  changeGame: "Cambiar de juego",
  applyChange: "Cambiar",
  matchGoesOn: "La partida sigue, con el mismo marcador.",
  matchRestarts: "Empieza una partida nueva, desde cero.",

  settings: "Tema y sonido",
  theme: "Tema",
  themes: { device: "Automático", light: "Claro", dark: "Oscuro" },
  sound: "Sonar si me toca y estoy en otra pestaña",
  reconnecting: "Sin conexión. Reconectando…",
  removed: {
    replaced: "Tienes esta sala abierta en demasiadas pestañas.",
    unseated: "Ya no estás en esa sala.",
    closed: "La sala se ha borrado.",
  },
  /** @type {Counted} */
  retryIn: (seconds) => `Demasiadas peticiones seguidas. Prueba de nuevo en ${seconds} s.`,

  /** @satisfies {Record<import("../../net/socket.js").Failure, string>} */
  errors: {
    bad_request: "El servidor no ha aceptado esa petición.",
    room_not_found: "No hay ninguna sala con ese código.",
    room_full: "La sala está llena.",
    room_locked: "La sala está cerrada a nuevas personas.",
    room_exhausted: "Esta sala no admite más rondas. Abre una nueva.",
    bad_token: "Tu sitio en esta sala ya no está reservado.",
    not_in_room: "No estás en ninguna sala.",
    already_in_room: "Ya estás en una sala. Sal de ella primero.",
    wrong_role: "Eso le toca a otra persona.",
    wrong_phase: "Eso no se puede hacer en este momento.",
    invalid_secret: "Ese secreto no cumple las reglas de la sala.",
    invalid_guess: "Ese intento no cumple las reglas de la sala. No cuenta.",
    already_guessed: "Eso ya lo has probado. No cuenta.",
    stale_turn: "La partida ha avanzado mientras tanto. Mira el tablero.",
    chat_off: "El chat está desactivado.",
    rate_limited: "Vas muy deprisa. Espera un momento.",
    unavailable: "El servidor no puede guardar ahora. Prueba en un momento.",
    offline: "No hay conexión. Prueba cuando vuelva.",
  },
};
