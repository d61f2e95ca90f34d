// The form that corrects one entry, or makes one. The server says whether it can be played.

import { t } from "../../text/language.js";
import { Button, Dialog, Field } from "../../ui/controls.js";
import { h, html, submitted } from "../../ui/html.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { c } from "../text/phrases.js";
import { check } from "./reader.js";

/** @import { Language } from "../../protocol.js" */
/** @import { Entry } from "./list.js" */

/** @param {{ entry: Entry, language: Language, onSave: (entry: Entry) => void, onClose: () => void }} props */
export function EntryForm({ entry, language, onSave, onClose }) {
  const [secret, setSecret] = useState(entry.secret);
  const [hint, setHint] = useState(entry.hint ?? "");
  const [problem, setProblem] = useState("");
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));

  async function save() {
    const result = await check({ secret, hint }, language);
    if ("problem" in result) return setProblem(result.problem);
    const dialog = form.current?.closest("dialog");
    if (!dialog?.open) return;
    onSave({ ...entry, secret: result.secret, hint: result.hint });
    dialog.close();
  }

  return h(
    Dialog,
    { title: entry.secret ? c.correct : c.addWord, kind: "anchored", onClose },
    html`<form class="stack" ref=${form} onSubmit=${submitted(save)}>
      ${h(Field, { label: c.word, value: secret, autofocus: true, autocapitalize: "none", onInput: setSecret })}
      ${h(Field, { label: t.optionalHint, value: hint, onInput: setHint })}
      ${h(Button, { type: "submit", kind: "primary" }, c.save)}
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    </form>`,
  );
}
