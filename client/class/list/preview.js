// A list as it was understood, to be checked, corrected, picked from and shuffled before it is played.

import { Code } from "../../games/answers.js";
import { t } from "../../text/language.js";
import { Button, Field, IconButton } from "../../ui/controls.js";
import { classes, h, html, submitted, withValue } from "../../ui/html.js";
import { useState } from "../../vendor/hooks.js";
import { c } from "../text/phrases.js";
import { EntryForm } from "./entry.js";
import { Layout } from "./layout.js";
import { MAX_LIST, SHORT_LIST, draw, picked, shuffle } from "./list.js";
import { whySkipped } from "./reader.js";

/** @import { Language } from "../../protocol.js" */
/** @import { Entry, List } from "./list.js" */
/** @import { Reading, Skipped } from "./reader.js" */
/** @typedef {{ entry: Entry, onSave: (entry: Entry) => void }} Edit */

/** How many rows are drawn at a time: a list may have 500,000. Those that were drawn by lot are all on the first page. */
const PAGE = MAX_LIST;
/** A shorter list is looked through faster than searched. */
const SEARCHED_FROM = 30;
const SKIPPED_AT_FIRST = 3;

/**
 * `limit` is how many entries may be picked.
 * @param {{ list: List, language: Language, limit: number, onChange: (list: List) => void }} props
 */
export function Preview({ list, language, limit, onChange }) {
  const [editing, setEditing] = useState(/** @type {Edit | null} */ (null));
  const [arranging, setArranging] = useState(false);
  const { game, entries, reading } = list;
  const count = picked(list).length;
  /** @param {Entry[]} next */
  const setEntries = (next) => onChange({ ...list, entries: next });
  /** @param {Entry} entry */
  const withEntry = (entry) => {
    const after = entries.findIndex(({ line = 0 }) => line > (entry.line ?? Infinity));
    const at = after < 0 ? entries.length : after;
    return [...entries.slice(0, at), { ...entry, off: count >= limit }, ...entries.slice(at)];
  };
  /** @type {(reading: Reading, skipped: Skipped) => void} */
  const mend = (from, skipped) =>
    setEditing({
      entry: { ...cellsOf(skipped, from), line: skipped.line },
      onSave: (entry) =>
        onChange({
          ...list,
          entries: withEntry(entry),
          reading: { ...from, skipped: from.skipped.filter((each) => each !== skipped) },
        }),
    });
  const add = () => setEditing({ entry: { secret: "" }, onSave: (entry) => setEntries(withEntry(entry)) });

  return html`
    ${entries.length === 0 && html`<p class="problem" role="alert">${c.unreadable.no_words}</p>`}
    ${entries.length > limit && html`<p class="muted">${c.tooMany[game](entries.length, limit)}</p>`}
    <div class="list-tools">
      ${reading && h(Button, { icon: "table", onClick: () => setArranging(true) }, c.columns)}
      ${entries.length > 1 && h(Button, { icon: "shuffle", onClick: () => setEntries(shuffle(list)) }, c.shuffle)}
      ${game === "hangman" && h(Button, { icon: "plus", onClick: add }, c.add)}
      ${entries.length > SHORT_LIST && h(Draw, { most: Math.min(limit, entries.length), onDraw: (some) => setEntries(draw(entries, some)) })}
    </div>
    ${reading && h(SkippedLines, { reading, onMend: (skipped) => mend(reading, skipped) })}
    ${h(Entries, { list, full: count >= limit, onChange: setEntries, onEdit: setEditing })}
    ${editing && h(EntryForm, { ...editing, language, onClose: () => setEditing(null) })}
    ${arranging && reading && h(Layout, { list, reading, language, onChange, onClose: () => setArranging(false) })}
  `;
}

/** @param {{ most: number, onDraw: (count: number) => void }} props */
function Draw({ most, onDraw }) {
  const [count, setCount] = useState(`${Math.min(SHORT_LIST, most)}`);
  return html`<form class="draw" onSubmit=${submitted(() => onDraw(Number(count)))}>
    ${h(Button, { type: "submit", icon: "dice" }, c.draw)}
    <input type="number" required min="1" max=${most} aria-label=${c.howMany} value=${count} onInput=${withValue(setCount)} />
  </form>`;
}

/** @param {{ reading: Reading, onMend: (skipped: Skipped) => void }} props */
function SkippedLines({ reading: { skipped, more_skipped = 0 }, onMend }) {
  const [shown, setShown] = useState(SKIPPED_AT_FIRST);
  if (skipped.length === 0) return null;
  /** @param {Skipped} each */
  const line = (each) => html`<li key=${each}>
    <span><span class="quoted">${each.text}</span> <small>${c.line(each.line)}: ${whySkipped(each.cause)}</small></span>
    ${h(IconButton, { kind: "round quiet", icon: "edit", label: c.correctLine(each.line), onClick: () => onMend(each) })}
  </li>`;
  return html`<section class=${classes("skipped", skipped.some(({ cause }) => cause !== "title") && "faulty")}>
    <h2>${c.skipped(skipped.length + more_skipped)}</h2>
    <ul>${skipped.slice(0, shown).map(line)}</ul>
    ${skipped.length > shown && h(Button, { kind: "quiet", onClick: () => setShown(shown + PAGE) }, t.more)}
  </section>`;
}

/** @param {{ list: List, full: boolean, onChange: (entries: Entry[]) => void, onEdit: (edit: Edit) => void }} props */
function Entries({ list, full, onChange, onEdit }) {
  const { game, entries } = list;
  const [sought, setSought] = useState("");
  const [pages, setPages] = useState(1);
  const places = new Map(picked(list).map((entry, index) => [entry, index + 1]));
  const needle = plain(sought);
  const found = needle
    ? entries.filter(({ secret, hint }) => plain(`${secret} ${hint ?? ""}`).includes(needle))
    : entries;
  // Whatever will be played is on show, wherever in the list it is.
  const rows = found.filter((entry, index) => index < pages * PAGE || !entry.off);

  /** @param {Entry} entry */
  const row = (entry) => {
    const { secret, hint, line, off } = entry;
    /** @param {Entry} next */
    const onSave = (next) => onChange(entries.map((each) => (each === entry ? next : each)));
    return html`<li key="${line} ${secret}" class=${classes(off && "off")}>
      <label>
        <input type="checkbox" checked=${!off} disabled=${off && full} onChange=${() => onSave({ ...entry, off: !off })} />
        <small aria-hidden="true">${places.get(entry)}</small>
        ${game === "hangman" ? html`<span><b translate=${false}>${secret}</b> <small>${hint}</small></span>` : h(Code, { code: secret })}
      </label>
      ${
        game === "hangman" &&
        h(IconButton, {
          kind: "round quiet",
          icon: "edit",
          label: c.correctWord(secret),
          onClick: () => onEdit({ entry, onSave }),
        })
      }
    </li>`;
  };
  return html`
    ${game === "hangman" && entries.length > SEARCHED_FROM && h(Field, { label: c.search, value: sought, onInput: setSought })}
    ${rows.length > 0 && html`<ol class="card entries" aria-label=${c.list}>${rows.map(row)}</ol>`}
    ${found.length > rows.length && h(Button, { onClick: () => setPages(pages + 1) }, t.more)}
  `;
}

/**
 * A start for correcting a skipped line, whose cells come joined in one text.
 * @param {Skipped} skipped
 * @param {Reading} reading
 * @returns {Entry}
 */
function cellsOf({ text, cause }, { layout }) {
  if (cause === "no_secret") return { secret: "", hint: text };
  const cells = text.split("; ");
  return { secret: cells[layout.secret] ?? text, hint: cells[layout.hint ?? -1] };
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
