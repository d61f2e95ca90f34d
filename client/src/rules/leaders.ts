// Who may be named in front of the class: never the weakest, however small the class or wide the tie.

import type { State, TableLine } from "../protocol";
import { groupSetter } from "./state";

export type Line = Pick<TableLine, "name" | "place" | "solved" | "misses" | "played">;

/** Those who share a place. */
export interface Step extends Pick<Line, "place" | "solved" | "misses"> {
  count: number;
  /** Empty if the step names nobody. */
  names: string[];
}

/** More winners than this are named only if that does not point at the rest: the rest are as many, or there are none. */
const FEW = 3;
/** Up to this many who play as equals are friends round a table, and all are listed. */
const FRIENDS = 6;
const ON_A_PHONE = { steps: 5, names: 5 };

/**
 * The top of a table, which is best first. A tie is named whole or not at all.
 * `space` says how many places fit, and how many names in each.
 */
export function leaders(table: Line[], space: { steps: number; names: number }) {
  // Latecomers and early leavers fill the foot of a table, and would lift the weakest out of it.
  const most = Math.max(...table.map(({ played }) => played));
  const regulars = table.filter(({ played }) => played > most / 2);
  // So would seats that nobody is at, which solve nothing.
  const solvers = regulars.filter(({ solved }) => solved > 0);
  const steps: Step[] = [];
  for (const { place, solved, misses } of table.filter((line, index) => line.place !== table[index - 1]?.place)) {
    const tied = table.filter((line) => line.place === place);
    const below = (lines: Line[]) => lines.filter((line) => line.place > place).length;
    const winners = tied.length <= FEW || below(regulars) === 0 || below(regulars) >= tied.length;
    const honour = steps.length === 0 ? winners : below(solvers) >= Math.max(1, solvers.length / 2);
    if (solved === 0 || steps.length === space.steps || (!honour && steps.length > 0)) break;
    const names = honour && tied.length <= space.names ? tied.map(({ name }) => name) : [];
    steps.push({ place, solved, misses, count: tied.length, names });
  }
  return steps;
}

/** The lines of a table that the viewer is shown. A class sees its leaders, and each pupil their own line. */
export function shownTo<Shown extends Omit<Line, "name"> & { player: string }>(state: State, lines: Shown[]) {
  if (!groupSetter(state) && lines.length <= FRIENDS) return lines;
  const byId = lines.map((line) => ({ ...line, name: line.player }));
  const shown = [state.you.player, ...leaders(byId, ON_A_PHONE).flatMap(({ names }) => names)];
  return lines.filter(({ player }) => shown.includes(player));
}
