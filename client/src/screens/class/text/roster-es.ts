// Spanish, for a class's names and for leaving its room.

import { counting } from "../../../text/counted";

export const roster = {
  roster: "Clase",
  planRoster: "Clase (opcional)",
  noRoster: "Sin clase: cada cual escribe su nombre",
  rosterExplained:
    "Cada alumno toca su nombre y tiene un solo sitio, y tú ves quién falta. Quien tenga el enlace verá los nombres.",
  className: "Nombre de la clase",
  classExample: "3.º B",
  pasteNames: "Pega o escribe un nombre por línea",
  namesExample: "Ana Ruiz\nGil Soto, Beto",
  namesRead: counting("es")("nombre", "nombres"),
  notNames: (lines: string) => `No se usa: ${lines}`,
  namesRepeated: (names: string) =>
    `Hay nombres repetidos: ${names}. Añade una inicial para distinguirlos, o borra la línea.`,
  nameTooLong: (name: string, limit: number) => `«${name}» pasa de ${limit} caracteres. Acórtalo.`,
  tooManyNames: (limit: number) => `Caben hasta ${limit} nombres.`,
  classExists: (name: string) => `Ya tienes una clase «${name}». Ponle otro nombre a esta.`,
  useClass: "Guardar y usar",
  newClass: "Clase nueva",
  discardClass: (name: string) => `Borrar la clase ${name}`,
  sureDiscardClass: (name: string) => `La clase «${name}» se borrará de este navegador.`,
  addRoster: "Usar los nombres de una clase",
  changeRoster: "Cambiar los nombres",
  notStarted: "No ha empezado",
  notStartedCount: (count: number) => `${count} sin empezar`,
  online: "En línea",
  released: "Puede entrar desde otro dispositivo",
  release: "Cambiar de dispositivo",
  releaseName: (name: string) => `Dejar que ${name} siga en otro dispositivo`,
  releaseExplained: "El botón del teléfono deja que alguien siga en otro dispositivo, con sus resultados.",
  sureRelease: (name: string) =>
    `El dispositivo de ${name} perderá su sitio. Quien abra el enlace y toque ese nombre seguirá donde lo dejó.`,
  sureReleaseTyped: (name: string) =>
    `El dispositivo de ${name} perderá su sitio. Con la sala abierta, quien entre con ese nombre seguirá donde lo dejó.`,
  hereOf: (some: number, all: number) => `${some} de ${all} ${some === 1 ? "está" : "están"} aquí`,

  keepLink: { title: "Guarda tu enlace privado", detail: "Para no perder el informe" },
  whyKeepLink:
    "Un navegador puede olvidar este reto: Safari lo hace tras 7 días sin visitas. Envíate este enlace y podrás volver desde cualquier dispositivo.",
  goForNow: { title: "Salir por ahora", detail: "La sala te espera en «Tus partidas»" },
  endClass: "Terminar la clase",
  endClassExplained: "Se acaba el juego y no entra nadie más. Conservas el informe",
  giveUpRoom: "Ceder la sala a otra persona",
  afterThisRound: "La lista se abrirá cuando acabe esta ronda.",
};
