// A room's code, large enough to read out.

import { t } from "../text/language.js";
import { html } from "./html.js";

/** @param {{ room: string }} props */
export function RoomCode({ room }) {
  return html`<p class="room-code"><small>${t.roomCode}</small> <b translate=${false}>${room}</b></p>`;
}
