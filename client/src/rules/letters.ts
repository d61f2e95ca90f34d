// Hangman's letters, as far as it takes to draw a board and mark its keys. The server judges secrets and guesses.

import type { HangmanBoard } from "../protocol";

const TILE = /[_\p{Lu}\p{Ll}]/gu;
const KEY_ROWS = ["qwertyuiop", "asdfghjklñ", "zxcvbnm"];

/** Splits a text into characters, each with the marks that follow it. */
export function glyphs(text: string): string[] {
  return text.match(/.\p{M}*/gsu) ?? [];
}

/** The letter of an alphabet that guesses a glyph, or "" if none does. A mark counts only if the alphabet has it. */
export function fold(glyph: string, alphabet: string) {
  const [base = "", ...marks] = glyph.toLowerCase().normalize("NFD");
  const readings = [...marks.map((mark) => (base + mark).normalize()), base];
  return readings.find((letter) => alphabet.includes(letter)) ?? "";
}

export function lettersIn(text: string, alphabet: string) {
  return glyphs(text)
    .map((glyph) => fold(glyph, alphabet))
    .join("");
}

/** The letters that show on a board. Each was played, so what was played stands in for the alphabet, which a replay lacks. */
function lettersOn({ mask, guessed, tries = [] }: HangmanBoard) {
  return lettersIn(mask, [...guessed, ...tries].join(""));
}

export function timesShown(letter: string, board: HangmanBoard) {
  return lettersOn(board).split(letter).length - 1;
}

/** The tries at the whole secret that failed. */
export function wrongTries(board: HangmanBoard) {
  return (board.tries ?? []).filter((letters) => board.verdict !== "SALVADO" || letters !== lettersOn(board));
}

/** How many letters a mask has, hidden or not. */
export function tilesIn(mask: string) {
  return mask.match(TILE)?.length ?? 0;
}

/** An alphabet laid out as on a keyboard. Letters that have no place there get a row of their own. */
export function keyRows(alphabet: string) {
  const placed = KEY_ROWS.map((row) => [...row].filter((letter) => alphabet.includes(letter)));
  const others = [...alphabet].filter((letter) => !KEY_ROWS.join("").includes(letter));
  return [...placed, others].filter((row) => row.length > 0);
}

/** A try at the whole secret comes back without its spaces. One of the right length gets the secret's. */
export function spacedLike(letters: string, mask: string) {
  const rest = [...letters];
  if (tilesIn(mask) !== rest.length) return letters;
  const words = mask.split(" ").map((word) => rest.splice(0, tilesIn(word)).join(""));
  return words.filter(Boolean).join(" ");
}

/** Cuts a word that is longer than a line into even pieces, each with room for a hyphen. */
export function hyphenate<Tile>(word: Tile[], line: number) {
  if (word.length <= line) return [word];
  const count = Math.ceil(word.length / Math.max(1, line - 1));
  const cut = (index: number) => Math.ceil((index * word.length) / count);
  return Array.from({ length: count }, (_, index) => word.slice(cut(index), cut(index + 1)));
}
