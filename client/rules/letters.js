// Hangman's alphabet. The server is the referee: this only marks keys, and names the cause of a
// refusal in the player's language.

/** @import { HangmanBoard, Language } from "../protocol.js" */
/** @typedef {{ cause: "noLetter" | "underscore" | "control" | "foreign" | "tooLong", glyph?: string }} Flaw */

const MAX_LETTERS = 100;
const MAX_CHARACTERS = 200;
const CONTROL = /[\p{Cc}\u00ad\u061c\u200b\u200e\u200f\ufeff\u2028-\u202e\u2060-\u2069]/u;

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
 * @param {string} text
 * @param {Language} language
 * @returns {Flaw | null}
 */
export function flawInGuess(text, language) {
  const glyph = glyphs(text).find((each) => !fold(each, language) && /\p{Alphabetic}/u.test(each));
  if (glyph) return { cause: "foreign", glyph };
  const { length } = lettersIn(text, language);
  if (length === 0) return { cause: "noLetter" };
  return length > MAX_LETTERS ? { cause: "tooLong" } : null;
}

/**
 * @param {string} typed
 * @param {Language} language
 * @returns {Flaw | null}
 */
export function flawInSecret(typed, language) {
  const text = typed
    .replace(/\p{White_Space}+/gu, " ")
    .replace(/^ | $/g, "")
    .normalize("NFC");
  if (CONTROL.test(text)) return { cause: "control" };
  if (text.includes("_")) return { cause: "underscore" };
  return flawInGuess(text, language) ?? ([...text].length > MAX_CHARACTERS ? { cause: "tooLong" } : null);
}
