// Hangman's letters, as far as it takes to draw a board and mark its keys. The server judges secrets and guesses.

import type { HangmanBoard } from "../protocol";

const TILE = /[_\p{Lu}\p{Ll}]/gu;
const KEY_ROWS = ["qwertyuiop", "asdfghjklñ", "zxcvbnm"];

/** Splits a text into characters, each with the marks that follow it. */
export function glyphs(text: string): string[] {
  return text.match(/.\p{M}*/gsu) ?? [];
}

/**
 * The letters of a text without their accents, to tell which key it is or whether it was tried already. A mark counts
 * only if the alphabet has it. A letter such as `ø` is left for the server to read.
 */
export function lettersIn(text: string, alphabet: string) {
  return glyphs(text)
    .filter(tilesIn)
    .map((glyph) => {
      const [base = "", ...marks] = glyph.toLowerCase().normalize("NFD");
      return marks.map((mark) => (base + mark).normalize()).find((letter) => alphabet.includes(letter)) ?? base;
    })
    .join("");
}

export function isMissed(letter: string, { missed = [] }: HangmanBoard) {
  return missed.includes(letter);
}

/**
 * How often a letter shows on a board, or 0 if the board has one such as `œ`, which only the server can count.
 * What was played stands in for the alphabet, which a replay lacks.
 */
export function timesShown(letter: string, { mask, guessed }: HangmanBoard) {
  const shown = [...lettersIn(mask.replaceAll("_", ""), guessed.join(""))];
  return shown.every((each) => guessed.includes(each)) ? shown.filter((each) => each === letter).length : 0;
}

/** The tries at the whole secret that failed. They are the misses that are not letters. */
export function wrongTries({ tries = [], missed = [], misses }: HangmanBoard) {
  return tries.slice(0, misses - missed.length);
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
