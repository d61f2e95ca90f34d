// The words of the language that the player has chosen.

import { en } from "./en.js";
import { es } from "./es.js";

/** @import { Failure } from "../net/socket.js" */
/** @import { Language } from "../protocol.js" */

export let t = es;

/** @param {Language} language */
export function setLanguage(language) {
  t = language === "es" ? es : en;
}

/**
 * A later server may send a code that this client does not know.
 * @param {Failure} code
 */
export function explain(code) {
  return t.errors[code] ?? t.errors.bad_request;
}
