// Spanish, for a pupil's way into a class's room, and for a device that several share.

export const classes = {
  whoIsPlaying: "¿Quién juega?",
  hasFinished: (name: string) => `${name} ya terminó, y aquí se ven sus respuestas. Sigue solo si eres tú.`,
  someoneElse: "Soy otra persona",
  hereToPlay: "Vengo a jugar",
  runRoom: "Dirijo esta sala",
  onlyForHost: (name: string) => `Esto es solo para ${name}: muestra los secretos y los resultados de todos.`,
  tapYourName: "Toca tu nombre",
  sureName: (name: string) => `¿Eres ${name}? Lo que juegues quedará a su nombre.`,
  nameMissing: "¿Tu nombre no está, o ya lo han elegido? Díselo a tu profe.",
  handOn: "Le toca a otra persona",
  challengeEnded: "Este reto ya terminó.",
  endedAdvice: "Ya no se puede jugar. Pide el enlace del siguiente.",
  wasAbsent: "La ronda acabó antes de tu primera jugada. Cuenta como ausencia, no como fallo.",
  howManyPlay: "Cuántos juegan",
  seatsLater: "Podrás añadir plazas cuando acabe esta ronda.",
  seatsNextRound: "Las plazas nuevas se abren con la siguiente ronda.",
};
