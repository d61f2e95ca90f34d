// What shows of a secret during its round: its hint, and to the setter a peek when nobody is looking.

import { t } from "../text/language.js";
import { Button, IconButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";

/** @param {{ hint?: string | null }} props */
export function Hint({ hint }) {
  return hint && html`<p class="hint"><b>${t.hint}</b> ${hint}</p>`;
}

/** @param {{ secret: string }} props */
export function OwnSecret({ secret }) {
  const [shown, setShown] = useState(false);
  return html`<div class="card spread">
    <b class="ready">${shown ? secret : t.secretReady}</b>
    <${PeekButton} shown=${shown} onChange=${setShown} />
  </div>`;
}

/** @param {{ shown: boolean, labelled?: boolean, onChange: (shown: boolean) => void }} props */
export function PeekButton({ shown, labelled, onChange }) {
  const label = shown ? t.hideSecret : t.showSecret;
  const shared = { icon: shown ? "hide" : "eye", onClick: () => onChange(!shown) };
  return labelled
    ? html`<${Button} kind="quiet" ...${shared}>${label}<//>`
    : html`<${IconButton} label=${label} ...${shared} />`;
}
