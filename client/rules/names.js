// What people are called on the page.

import { app } from "../app.js";
import { t } from "../text/language.js";
import { lineOf } from "./round.js";

/**
 * The server names a bot in English, and only its seat says that it is one.
 * @param {import("../protocol.js").Person | undefined} person
 */
export function nameOf(person) {
  if (!person) return t.someone;
  return lineOf(app.state?.players, person.player)?.bot ? t.computer : person.name;
}
