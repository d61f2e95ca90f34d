// The slots of a word or a phrase. They wrap between words, and a word that no line can hold gets a hyphen.

import { glyphs, hyphenate, tilesIn } from "../../rules/letters";
import { t } from "../../text";
import { useWidth } from "../../ui/hooks";

interface Tile {
  glyph: string;
  answer?: string;
}

const SHORT_PHRASE = 13;
/** In rem, as in the style sheet. */
const SMALLEST_SLOT = 1.1;

/** With a `secret`, the letters not found show too. */
export function Word({ mask, secret }: { mask: string; secret?: string | null }) {
  const [ref, width] = useWidth();
  const answers = secret?.split(" ").map(glyphs);
  const words = mask.split(" ").map(glyphs);
  const spoken = words.map((word) => word.map((glyph) => (glyph === "_" ? t.blank : glyph)).join(" ")).join(", ");
  const pieces = words.flatMap((word, w) => {
    const tiles = word.map((glyph, g): Tile => ({ glyph, answer: answers?.[w]?.[g] }));
    const cut = hyphenate(tiles, Math.floor(width / SMALLEST_SLOT));
    return cut.map((tiles, index) => ({ tiles, goesOn: index < cut.length - 1 }));
  });
  // The slots shrink so that a word or a short phrase fits on one line, and a long phrase on a few.
  const { length } = glyphs(mask);
  const longest = Math.max(...pieces.map(({ tiles, goesOn }) => tiles.length + Number(goesOn)));
  const across = Math.max(Math.min(length, SHORT_PHRASE), length / 3, longest);
  return (
    <div ref={ref} class="word" role="img" aria-label={spoken} translate={false} style={{ "--across": across }}>
      {pieces.map(({ tiles, goesOn }) => (
        <span>
          {tiles.map(slot)}
          {goesOn && <span class="mark hyphen">-</span>}
        </span>
      ))}
    </div>
  );
}

function slot({ glyph, answer = "" }: Tile) {
  if (glyph === "_") return <span class="slot">{capital(answer)}</span>;
  return <span class={tilesIn(glyph) > 0 ? "slot found" : "mark"}>{capital(glyph)}</span>;
}

/** The style sheet writes capitals, and that of `ß` would be two letters on one tile. */
function capital(glyph: string) {
  return glyph.toUpperCase().length > glyph.length ? <span class="as-typed">{glyph}</span> : glyph;
}
