// What happened in a match, for its host. It holds still while it is read, and is updated on request.

import { app } from "../../app.js";
import { socket } from "../../net/session.js";
import { BoardReplay } from "../../room/replay.js";
import { newToken } from "../../saved.js";
import { explain, t } from "../../text/language.js";
import { Button, Dialog, IconButton, Waiting } from "../../ui/controls.js";
import { h, html } from "../../ui/html.js";
import { useEffect, useMemo, useState } from "../../vendor/hooks.js";
import { call, failureOf } from "../http.js";
import { c } from "../text/phrases.js";
import { hardestFirst, sheetsOf, toPractise } from "./findings.js";
import { Grid } from "./grid.js";

/** @import { Game, Report as Findings, ReportLine, State } from "../../protocol.js" */
/** @import { List } from "../list/list.js" */
/** @import { Word } from "./findings.js" */

/** Time for the browser to begin saving a file, before the file's memory is freed. */
const SAVING_MS = 60_000;

/** @param {{ state: State, onPractise: (list: List) => void, onClose: () => void }} props */
export function Report({ state, onPractise, onClose }) {
  const [shown, setShown] = useState(/** @type {{ report: Findings, seq: number } | null} */ (null));
  const [problem, setProblem] = useState("");
  const [saving, setSaving] = useState(false);
  const [view, setView] = useState(/** @type {"pupils" | "words"} */ ("pupils"));
  const [board, setBoard] = useState(/** @type {{ pupil: ReportLine, word: Word } | null} */ (null));
  const { game, room, seq, rules } = state;

  async function refresh() {
    const reply = await socket.request({ type: "report" });
    setProblem(reply.type === "error" ? explain(reply.code) : "");
    if (reply.type !== "report") return null;
    setShown({ report: reply, seq });
    return reply;
  }
  useEffect(() => void (app.current && !shown && refresh()), [app.current]);

  async function download() {
    if (saving) return;
    setSaving(true);
    const report = await refresh();
    if (report) setProblem(await saveAs(`adivina-${room}-${today()}.xlsx`, report));
    setSaving(false);
  }

  // A class in play sends a state every second, and none of them should redraw thousands of cells.
  const { views, practice } = useMemo(() => {
    const report = shown?.report;
    if (!report?.words.length || !report.players.length) return { practice: [] };
    const words = hardestFirst(report);
    const pupils = h(Grid, { words, pupils: report.players, onOpen: (pupil, word) => setBoard({ pupil, word }) });
    return { views: { pupils, words: h(Words, { words, game }) }, practice: toPractise(report) };
  }, [shown]);
  // Codes fit only the rules that they were drawn for, so they are not kept.
  const id = () => (game === "hangman" ? newToken() : undefined);
  const practise = () =>
    onPractise({
      id: id(),
      name: c.practiceOf(today()),
      game,
      language: rules.language ?? undefined,
      entries: practice,
    });
  /** @type {(name: typeof view, label: string) => unknown} */
  const tab = (name, label) =>
    h(Button, { kind: "tab", "aria-pressed": view === name, onClick: () => setView(name) }, label);
  return h(
    Dialog,
    { title: c.report, kind: "sheet wide", onClose },
    html`
      <div class="report-bar">
        ${tab("pupils", c.pupils)}${tab("words", c.secrets[game])}
        ${h(IconButton, { kind: shown && shown.seq < seq ? "round gold" : "round", icon: "again", label: c.refresh, onClick: refresh })}
      </div>
      <div class="report-body">
        ${!shown && !problem && h(Waiting, {})}
        ${shown && (views?.[view] ?? html`<p class="muted centred">${c.nothingYet}</p>`)}
      </div>
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <div class="report-bar">
        ${h(Button, { kind: "teal", icon: "download", disabled: !views, "aria-busy": saving, onClick: download }, c.download)}
        ${h(Button, { kind: "gold", disabled: practice.length === 0, onClick: practise }, c.practise)}
      </div>
      ${
        board &&
        h(
          Dialog,
          { title: `${board.pupil.name} · ${board.word.secret}`, onClose: () => setBoard(null) },
          h(BoardReplay, { round: board.word.round, player: board.pupil.player }),
        )
      }
    `,
  );
}

/** @param {{ words: Word[], game: Game }} props */
function Words({ words, game }) {
  /** @param {Word} word */
  const line = ({ round, secret, played, solved, misses }, index = 0) => html`<li key=${round}>
    <b class="rank">${played > 0 ? index + 1 : "–"}</b>
    <b translate=${false}>${secret}</b>
    <small>${played > 0 ? `${c.solvedOf(solved, played)} · ${t.misses(misses)}` : c.unplayed}</small>
    <i class="shares" style=${{ "--good-share": `${(100 * solved) / (played || 1)}%`, "--ended-share": played > 0 ? "100%" : "0%" }} />
  </li>`;
  return html`<h3 class="caption">${c.hardestFirst}</h3>
    <ol class="scores scrolls" tabindex="0" aria-label=${c.secrets[game]}>${words.map(line)}</ol>`;
}

/**
 * Resolves to what went wrong, or to "".
 * @param {string} name
 * @param {Findings} report
 */
async function saveAs(name, report) {
  const answer = await call("spreadsheet", { method: "POST", body: JSON.stringify({ sheets: sheetsOf(report) }) });
  if (!answer?.ok) return failureOf(answer);
  const href = URL.createObjectURL(answer.body);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  return "";
}

/** The local date, which Swedish writes as ISO 8601 does. */
function today() {
  return new Date().toLocaleDateString("sv");
}
