// Hangman's alphabet, as far as it takes to mark the keys. The server judges secrets and guesses.

/** @import { HangmanBoard, Language } from "../protocol.js" */

/**
 * Splits a text into characters, each with the marks that follow it.
 * @param {string} text
 * @returns {string[]}
 */
export function glyphs(text) {
  return text.match(/.\p{M}*/gsu) ?? [];
}

/**
 * The letter that guesses a glyph, or "" if none does.
 * @param {string} glyph
 * @param {Language} language
 */
export function fold(glyph, language) {
  const parts = glyph.normalize("NFD");
  if (language === "es" && /^[nN]\p{M}*?\u0303/u.test(parts)) return "ñ";
  return /^[a-zA-Z]/.exec(parts)?.[0].toLowerCase() ?? "";
}

/**
 * @param {string} text
 * @param {Language} language
 */
export function lettersIn(text, language) {
  return glyphs(text)
    .map((glyph) => fold(glyph, language))
    .join("");
}

/**
 * How many times a letter shows on a board.
 * @param {string} letter
 * @param {HangmanBoard} board
 * @param {Language} language
 */
export function timesShown(letter, board, language) {
  return lettersIn(board.mask, language).split(letter).length - 1;
}

/**
 * A try at the whole secret comes back without its spaces. One of the right length gets the secret's.
 * @param {string} letters
 * @param {string} mask
 */
export function spacedLike(letters, mask) {
  const rest = [...letters];
  const words = mask.split(" ").map((word) => word.match(/[_\p{Lu}\p{Ll}]/gu)?.length ?? 0);
  if (words.reduce((sum, length) => sum + length) !== rest.length) return letters;
  return words.flatMap((length) => rest.splice(0, length).join("") || []).join(" ");
}
