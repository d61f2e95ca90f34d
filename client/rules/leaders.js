// Who may be named in front of the class: never the weakest, however small the class or wide the tie.

/** @typedef {{ name: string, place: number, solved: number, misses: number, played: number }} Line */
/** @typedef {{ place: number, solved: number, misses: number, count: number, names: string[] }} Step `names` is empty if it names nobody. */

/** More winners than this are named only if that does not point at the rest: the rest are as many, or there are none. */
const FEW = 3;

/**
 * The top of a table, with those who share a place together. A tie is named whole or not at all.
 * @param {Line[]} table Best first.
 * @param {{ steps: number, names: number }} room How many places there is room for, and how many names in each.
 * @returns {Step[]}
 */
export function leaders(table, room) {
  // Latecomers and early leavers fill the foot of a table, and would lift the weakest out of it.
  const most = Math.max(...table.map(({ played }) => played));
  const regulars = table.filter(({ played }) => played > most / 2);
  // So would seats that nobody is at, which solve nothing.
  const solvers = regulars.filter(({ solved }) => solved > 0);
  /** @type {Step[]} */
  const steps = [];
  for (const { place, solved, misses } of table.filter((line, index) => line.place !== table[index - 1]?.place)) {
    const tied = table.filter((line) => line.place === place);
    const below = (/** @type {Line[]} */ lines) => lines.filter((line) => line.place > place).length;
    const winners = tied.length <= FEW || below(regulars) === 0 || below(regulars) >= tied.length;
    const honour = steps.length === 0 ? winners : below(solvers) >= Math.max(1, solvers.length / 2);
    if (solved === 0 || steps.length === room.steps || (!honour && steps.length > 0)) break;
    const names = honour && tied.length <= room.names ? tied.map(({ name }) => name) : [];
    steps.push({ place, solved, misses, count: tied.length, names });
  }
  return steps;
}
