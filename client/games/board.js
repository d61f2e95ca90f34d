// A board of either game.

import { h } from "../ui/html.js";
import { Hangman } from "./hangman.js";
import { TorosVacas } from "./toros-vacas.js";

/** @import { Board as AnyBoard, State } from "../protocol.js" */
/**
 * @template B
 * @typedef {object} BoardProps
 * @property {State} state
 * @property {B} board
 * @property {"playing" | "watching" | "over"} stance How the viewer stands to this board.
 * @property {string | null} [hint]
 * @property {string | null} [secret] While the board is watched it is covered, in case others can see the screen.
 */

/** @param {BoardProps<AnyBoard>} props */
export function Board({ board, ...rest }) {
  return "mask" in board ? h(Hangman, { board, ...rest }) : h(TorosVacas, { board, ...rest });
}
