// What happened in a match, for its host. It holds still while it is read, and is updated on request.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type List, spreadsheet } from "../../../net/lists";
import { socket } from "../../../net/session";
import type { Report as Findings, ReportLine } from "../../../protocol";
import { today } from "../../../rules/daily";
import type { WithState } from "../../../rules/state";
import { newToken } from "../../../saved";
import { store } from "../../../store";
import { dotted, explain } from "../../../text";
import { listAndDate } from "../../../text/lists";
import { scrolling } from "../../../ui/attributes";
import { Button, IconButton } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs";
import { Problem, Waiting } from "../../../ui/feedback";
import { saveAs } from "../../../ui/files";
import { BoardReplay } from "../../room/replay";
import { listName } from "../host/list-name";
import { c } from "../text";
import { csvOf, fileName, sheetsOf } from "./file";
import { type Word, hardestFirst, toPractise } from "./findings";
import { Grid } from "./grid";
import { Words } from "./words";

interface ReportProps extends WithState {
  onPractise: (list: List) => void;
  onClose: () => void;
}

export function Report({ state: { game, room, seq, rules }, onPractise, onClose }: ReportProps) {
  const [shown, setShown] = useState<{ report: Findings; seq: number } | null>(null);
  const [problem, setProblem] = useState("");
  const [saving, setSaving] = useState(false);
  const [view, setView] = useState<"players" | "words">("players");
  const [board, setBoard] = useState<{ line: ReportLine; word: Word } | null>(null);

  async function refresh() {
    const reply = await socket.request({ type: "report" });
    setProblem(reply.type === "error" ? explain(reply) : "");
    if (reply.type !== "report") return null;
    const report = { ...reply, title: listName(reply) };
    setShown({ report, seq });
    return report;
  }
  useEffect(() => void (store.current && !shown && refresh()), [store.current]);

  async function download(kind: "xlsx" | "csv") {
    if (saving) return;
    setSaving(true);
    const report = await refresh();
    if (report) {
      const sheets = sheetsOf(report);
      const { file, failure = "" } = kind === "csv" ? { file: csvOf(sheets) } : await spreadsheet(sheets);
      if (file) saveAs(`${fileName(report, room)}.${kind}`, file);
      setProblem(failure);
    }
    setSaving(false);
  }

  // A class in play sends a state every second, and none of them should redraw thousands of cells.
  const { views, practice } = useMemo(() => {
    const report = shown?.report;
    if (!report?.words.length || !report.players.length) return { practice: [] };
    const words = hardestFirst(report);
    const players = <Grid words={words} report={report} onOpen={(line, word) => setBoard({ line, word })} />;
    return { views: { players, words: <Words words={words} game={game} /> }, practice: toPractise(report) };
  }, [shown]);

  const absent = shown?.report.absent;
  const isEmpty = !views && !absent;

  function practise() {
    // Codes fit only the rules that they were drawn for, so they are not kept.
    const id = game === "hangman" ? newToken() : undefined;
    onPractise({ id, name: c.practiceOf(today()), game, language: rules.language ?? undefined, entries: practice });
  }

  return (
    <Dialog title={c.report} kind="sheet wide" onClose={onClose}>
      {shown && <p class="list-name">{listAndDate(shown.report)}</p>}
      <div class="report-bar">
        <Button kind="tab" text={c.players} aria-pressed={view === "players"} onClick={() => setView("players")} />
        <Button kind="tab" text={c.secrets[game]} aria-pressed={view === "words"} onClick={() => setView("words")} />
        <IconButton
          kind={shown && shown.seq < seq ? "round gold" : "round"}
          icon="again"
          label={c.refresh}
          onClick={refresh}
        />
      </div>
      <div class="report-body">
        {!shown && !problem && <Waiting />}
        {shown && (views?.[view] ?? <p class="muted centred">{c.nothingYet}</p>)}
        {absent && view === "players" && (
          <p {...scrolling("not-started", c.notStarted)} role="group">
            <b>{c.absentNames(absent.length)}</b> {absent.join(", ")}
          </p>
        )}
      </div>
      <Problem text={problem} />
      <div class="report-bar">
        <Button
          kind="teal"
          icon="download"
          text={c.download}
          disabled={isEmpty}
          aria-busy={saving}
          onClick={() => download(isSecureContext ? "xlsx" : "csv")}
        />
        <Button kind="gold" text={c.practise} disabled={practice.length === 0} onClick={practise} />
      </div>
      {/* From a plain-HTTP address Chrome holds an xlsx back, and a page cannot tell. It lets a CSV through. */}
      {!isSecureContext && !isEmpty && (
        <Button kind="quiet as-excel" text={c.asExcel} onClick={() => download("xlsx")} />
      )}
      {board && (
        <Dialog title={dotted(board.line.name, board.word.secret)} onClose={() => setBoard(null)}>
          <BoardReplay round={board.word.round} player={board.line.player} />
        </Dialog>
      )}
    </Dialog>
  );
}
