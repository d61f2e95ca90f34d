// A report as a file: its name, its sheets, and those as a CSV.

import type { Sheet } from "../../../net/lists";
import type { Report } from "../../../protocol";
import { today } from "../../../rules/daily";
import { choicesOf } from "../../../text";
import { listAndDate } from "../../../text/lists";
import { c } from "../text";
import { type Mark, hardestFirst, inOrder, markOf } from "./findings";

type Cell = Sheet["rows"][number][number];

export function fileName({ title, opened_at }: Report, room: string) {
  const words = title?.match(/[\p{L}\p{M}\d]+/gu) ?? [room];
  return ["adivina", ...words, today(new Date(opened_at ?? Date.now()))].join("-");
}

export function sheetsOf(report: Report): Sheet[] {
  const words = hardestFirst(report);
  const players = inOrder(report, "name").map((line) => {
    const { name, place, played, solved, misses, left } = line;
    const marks = words.map((word) => inWords(markOf(line, word)));
    return [name, played > 0 ? place : null, solved, words.length, misses, left ? c.left : null, ...marks];
  });
  const absent = (report.absent ?? []).map((name) => [name, null, null, words.length, null, c.notStarted]);
  const heading = [...c.sheet.players, ...words.map(({ secret }) => secret)];
  const totals = words.map((word) => [word.secret, word.hint ?? null, word.played, word.solved, word.misses]);
  const key = choicesOf(c.outcomesExplained).map(([outcome, meaning]) => [
    outcome === "solved" ? "0, 1, 2…" : c.outcomes[outcome],
    meaning,
  ]);
  return [
    { name: c.players, rows: [heading, ...players, ...absent, [], [listAndDate(report)]] },
    { name: c.hardestFirst, rows: [c.sheet.words, ...totals] },
    { name: c.key, rows: [c.sheet.key, ...key, [c.late, c.lateExplained]] },
  ];
}

/** Only a solved board that counts is a number, so a player's row adds up to their misses. */
function inWords({ outcome, misses, isLate }: Mark): Cell {
  if (misses === undefined) return c.outcomes[outcome];
  if (outcome === "solved" && !isLate) return misses;
  return `${c.outcomes[outcome]} (${misses}${isLate ? `, ${c.late}` : ""})`;
}

/** One sheet under another. Excel takes it for UTF-8 by its mark, and splits it at `;` where decimals have a comma. */
export function csvOf(sheets: Sheet[]) {
  const separator = (0.5).toLocaleString().includes(",") ? ";" : ",";
  const lines = sheets.flatMap(({ rows }) => [...rows, []]).map((row) => row.map(quoted).join(separator));
  return new Blob(["\ufeff", lines.join("\r\n")], { type: "text/csv" });
}

/** A pupil's name must never be run as a formula. */
function quoted(cell: Cell) {
  return typeof cell === "string" ? `"${cell.replace(/^[=+\-@]/, "'$&").replace(/"/g, '""')}"` : (cell ?? "");
}
