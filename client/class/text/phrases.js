// The phrases of a teacher's screens, in the language of the page.

import { addPhrases } from "../../text/language.js";

/** @type {typeof import("./es.js").phrases} */
export let c;

addPhrases(
  (language) => (language === "es" ? import("./es.js") : import("./en.js")),
  ({ phrases }) => (c = phrases),
);
