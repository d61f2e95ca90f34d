// A person's initial on a colour of their own.

import type { Person, Player } from "../protocol";
import { Icon } from "./icon";

export const HUES = 10;
/** Firefox before 125 has no segmenter. This keeps flags, skin tones, accents and joined emoji whole. */
const GRAPHEME = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/u;

export function initialOf(name: string) {
  return GRAPHEME.exec(name)?.[0].toUpperCase() ?? "";
}

export function Avatar({ person: { player, name, bot, online } }: { person: Person & Partial<Player> }) {
  const hue = [...player].reduce((sum, character) => sum + character.charCodeAt(0), 0) % HUES;
  const presence = online === undefined ? "" : online ? "online" : "away";
  return (
    <span class={`avatar hue-${hue} ${presence}`} aria-hidden="true">
      {bot ? <Icon name="robot" /> : initialOf(name)}
    </span>
  );
}
