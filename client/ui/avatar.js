// A person's initial on a colour of their own.

import { Icon } from "../art/icons.js";
import { h, html } from "./html.js";

/** @import { Person, Player } from "../protocol.js" */

export const HUES = 10;
/** Firefox before 125 has no segmenter. This keeps flags, skin tones, accents and joined emoji whole. */
const GRAPHEME = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/u;

/** @param {string} name */
export function initialOf(name) {
  return GRAPHEME.exec(name)?.[0].toUpperCase() ?? "";
}

/** @param {{ person: Person & Partial<Player> }} props */
export function Avatar({ person: { player, name, bot, online } }) {
  const hue = [...player].reduce((sum, character) => sum + character.charCodeAt(0), 0) % HUES;
  const presence = online === undefined ? "" : online ? "online" : "away";
  return html`<span class="avatar hue-${hue} ${presence}" aria-hidden="true">
    ${bot ? h(Icon, { name: "robot" }) : initialOf(name)}
  </span>`;
}
