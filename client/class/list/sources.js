// Where a list comes from: this browser's shelf, a paste, a file, the built-in words or random codes.

import { app } from "../../app.js";
import { Icon } from "../../art/icons.js";
import { load, newToken, save } from "../../saved.js";
import { t } from "../../text/language.js";
import { Button, ConfirmButton, Select } from "../../ui/controls.js";
import { classes, h, html, submitted, withValue } from "../../ui/html.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { c } from "../text/phrases.js";
import { BuiltIn } from "./built-in.js";
import { read } from "./reader.js";
import { discard, keptLists } from "./shelf.js";

/** @import { Language } from "../../protocol.js" */
/** @import { Entry, List } from "./list.js" */
/** @import { Query, Refusal } from "./reader.js" */
/** @typedef {(list: List) => void} OnList */

/** Far more than anyone types. A longer paste is still on the clipboard after a reload. */
const MAX_DRAFT = 100_000;
const WORDS_IN_A_NAME = 3;
const SHELF_AT_FIRST = 3;

/**
 * A room has its `language` already, and offers no codes in place of its words.
 * @param {{ language?: Language | null, onList: OnList, onCodes?: () => void }} props
 */
export function Sources({ language: fixed, onList, onCodes }) {
  const [language, setLanguage] = useState(fixed ?? null);
  const [browsing, setBrowsing] = useState(false);
  const inUse = language ?? app.preferences.language;
  const choices = /** @type {[Language, string][]} */ (Object.entries(t.languages));
  return html`
    ${h(Shelf, { onList })}
    ${h(OwnWords, { language: inUse, onList })}
    <div class="tiles">
      ${h(Button, { icon: "list", onClick: () => setBrowsing(true) }, c.builtIn)}
      ${onCodes && h(Button, { icon: "dice", onClick: onCodes }, c.randomCodes)}
    </div>
    ${!fixed && Select({ label: c.listLanguage, value: inUse, choices, onChange: setLanguage })}
    ${browsing && h(BuiltIn, { language: inUse, onList, onClose: () => setBrowsing(false) })}
  `;
}

/** @param {{ onList: OnList }} props */
function Shelf({ onList }) {
  const [lists, setLists] = useState(keptLists);
  const [all, setAll] = useState(false);
  if (lists.length === 0) return null;
  /** @param {List} list */
  const line = (list) => {
    const onConfirm = () => {
      discard(list);
      setLists(keptLists());
    };
    return html`<li key=${list.id} class="row">
      ${h(
        Button,
        { kind: "line", onClick: () => onList(list) },
        html`<span>
        <b>${list.name}</b> <small>${c.count.hangman(list.entries.length)}</small>
      </span>`,
        h(Icon, { name: "next" }),
      )}
      ${h(
        ConfirmButton,
        {
          kind: "round quiet",
          "aria-label": c.discardList(list.name),
          action: c.discard,
          question: c.sureDiscard(list.name),
          onConfirm,
        },
        h(Icon, { name: "trash" }),
      )}
    </li>`;
  };
  return html`<section class="stack tight shelf">
    <h2 class="caption">${c.yourLists}</h2>
    <ul class="stack tight">${lists.slice(0, all ? Infinity : SHELF_AT_FIRST).map(line)}</ul>
    ${!all && lists.length > SHELF_AT_FIRST && h(Button, { kind: "quiet", onClick: () => setAll(true) }, t.more)}
  </section>`;
}

/** @param {{ language: Language, onList: OnList }} props */
function OwnWords({ language, onList }) {
  const [typed, setTyped] = useState(() => load("draft") ?? "");
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState(/** @type {Refusal & { source: Blob } | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const dragging = useDrop(bring);

  /**
   * @param {Blob} source
   * @param {Query} [query]
   */
  async function bring(source, query) {
    if (busy) return;
    setBusy(true);
    const result = await read(source, language, query);
    setBusy(false);
    if ("problem" in result) return setRefused({ ...result, source });
    const name = source instanceof File ? source.name.replace(/\.\w+$/, "") : nameAfter(result.entries);
    onList({ id: newToken(), name, game: "hangman", language, ...result });
  }

  /** @param {string} text */
  function type(text) {
    setTyped(text);
    save("draft", text.length > MAX_DRAFT ? "" : text);
  }

  /** @param {{ currentTarget: HTMLInputElement }} event */
  function pick({ currentTarget: input }) {
    const [file] = input.files ?? [];
    // Emptied, so that the same file can be picked again once it is mended.
    input.value = "";
    if (file) bring(file);
  }

  return html`<form class=${classes("card stack own-words", dragging && "dragging")} onSubmit=${submitted(() => bring(new Blob([typed])))}>
    <label class="field">
      <span>${c.pasteHere}</span>
      <textarea rows="5" wrap="off" placeholder=${c.pasteExample} spellcheck=${false} autocapitalize="none" value=${typed} onInput=${withValue(type)} />
    </label>
    <div class="row even actions">
      ${h(Button, { icon: "upload", kind: "gold", "aria-busy": busy, onClick: () => picker.current?.click() }, c.pickFile)}
      ${h(Button, { type: "submit", kind: "primary", "aria-busy": busy }, c.readList)}
    </div>
    <input ref=${picker} type="file" hidden onChange=${pick} />
    <p class="muted" role="status">${busy ? c.reading : c.formats}</p>
    ${refused && !busy && h(Refused, { refusal: refused, onChoose: (query) => bring(refused.source, query) })}
  </form>`;
}

/**
 * Why nothing was read, and the readings to choose from if it could mean several things.
 * @param {{ refusal: Refusal, onChoose: (query: Query) => void }} props
 */
export function Refused({ refusal: { problem, choices }, onChoose }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [problem]);
  /** @param {Entry} entry */
  const sample = ({ secret, hint }) =>
    html`<span><b>${secret}</b> ${hint && html`<small>${t.hint}: ${hint}</small>`}</span>`;
  return html`<div class="stack tight" ref=${box}>
    <p class="problem" role="alert">${problem}</p>
    ${choices?.map(({ query, entries }) =>
      h(
        Button,
        { kind: "line", onClick: () => onChoose(Object.fromEntries(new URLSearchParams(query))) },
        html`<span>${entries.map(sample)}</span>`,
        h(Icon, { name: "next" }),
      ),
    )}
  </div>`;
}

/**
 * Takes a file that is dropped anywhere on the page, and says whether one is being dragged over it.
 * @param {(file: File) => void} take
 */
function useDrop(take) {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    /** @param {DragEvent} event */
    const follow = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) take(file);
    };
    const types = /** @type {const} */ (["dragover", "dragleave", "drop"]);
    for (const type of types) addEventListener(type, follow);
    return () => types.forEach((type) => removeEventListener(type, follow));
  });
  return dragging;
}

/** @param {Entry[]} entries */
function nameAfter(entries) {
  const words = entries.slice(0, WORDS_IN_A_NAME).map(({ secret }) => secret);
  return words.join(", ") + (entries.length > WORDS_IN_A_NAME ? "…" : "");
}
