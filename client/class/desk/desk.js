// The panel of whoever sets the secrets for a group.

import { Waiting } from "../../ui/controls.js";
import { h } from "../../ui/html.js";
import { busy } from "../hosting.js";
import { c } from "../text/phrases.js";
import { Challenge } from "./challenge.js";
import { Lesson } from "./lesson.js";

/** @param {{ state: import("../../protocol.js").State }} props */
export function Desk({ state }) {
  const opening = busy && state.players.length === 1 && !state.list;
  if (opening) return h(Waiting, {}, c.opening);
  return h(state.rules.format === "challenge" ? Challenge : Lesson, { state });
}
