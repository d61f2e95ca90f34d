// A board of either game.

import type { Board as AnyBoard } from "../../protocol";
import type { WithState } from "../../rules/state";
import { Hangman } from "./hangman";
import { TorosVacas } from "./toros-vacas";

export interface BoardProps<Kind> extends WithState {
  board: Kind;
  /** How the viewer stands to this board. */
  stance: "playing" | "watching" | "over";
  hint?: string | null;
  /** While the board is watched it is covered, in case others can see the screen. */
  secret?: string | null;
  /** Whether the dictionary lacks the secret. */
  unlisted?: boolean;
}

export function Board({ board, ...rest }: BoardProps<AnyBoard>) {
  return "mask" in board ? <Hangman board={board} {...rest} /> : <TorosVacas board={board} {...rest} />;
}
