// Buttons, fields and dialogs.

import { Icon } from "../art/icons.js";
import { t } from "../text/language.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { classes, html, withValue } from "./html.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { IconName } from "../art/icons.js" */

/** @param {{ icon?: IconName, kind?: string, children?: ComponentChildren }} props */
export function Button({ icon, kind, children, ...rest }) {
  return html`<button type="button" class=${classes("button", kind)} ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  </button>`;
}

/** @param {{ icon: IconName, label: string }} props */
export function IconButton({ icon, label, ...rest }) {
  return html`<${Button} kind="round" icon=${icon} aria-label=${label} title=${label} ...${rest} />`;
}

/** @param {{ label: string, checked: boolean, onChange: (checked: boolean) => void }} props */
export function Switch({ label, checked, onChange }) {
  return html`<label class="switch">
    <input type="checkbox" role="switch" checked=${checked} onChange=${() => onChange(!checked)} />
    ${label}
  </label>`;
}

/** @param {{ label: string, onInput: (value: string) => void }} props */
export function Field({ label, onInput, ...rest }) {
  return html`<label class="field">
    <span>${label}</span>
    <input autocomplete="off" onInput=${withValue(onInput)} ...${rest} />
  </label>`;
}

/**
 * @template T
 * @param {{ label: string, value: T, choices: [T, string][], onChange: (value: T) => void }} props
 */
export function Select({ label, value, choices, onChange }) {
  const choose = withValue((text) => {
    const choice = choices.find(([each]) => String(each) === text);
    if (choice) onChange(choice[0]);
  });
  return html`<label class="field">
    <span>${label}</span>
    <select value=${String(value)} onChange=${choose}>
      ${choices.map(([each, name]) => html`<option value=${String(each)}>${name}</option>`)}
    </select>
  </label>`;
}

/**
 * A modal dialog, open for as long as it is drawn.
 * @param {{ title: string, onClose: () => void, children: ComponentChildren }} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const closeFromBackdrop = (/** @type {Event} */ event) => event.target === dialog.current && close();
  return html`<dialog ref=${dialog} aria-label=${title} onClose=${onClose} onClick=${closeFromBackdrop}>
    <div class="stack">
      <div class="spread">
        <h2>${title}</h2>
        <${IconButton} icon="close" label=${t.close} onClick=${close} />
      </div>
      ${children}
    </div>
  </dialog>`;
}

/**
 * A button for what cannot be undone, which asks first.
 * @param {{ question: string, action: string, onConfirm: () => void, children?: ComponentChildren }} props
 */
export function ConfirmButton({ question, action, onConfirm, children, ...rest }) {
  const [asking, setAsking] = useState(false);
  return html`
    <${Button} onClick=${() => setAsking(true)} ...${rest}>${children ?? action}<//>
    ${asking &&
    html`<${Dialog} title=${action} onClose=${() => setAsking(false)}>
      <p>${question}</p>
      <form method="dialog" class="row even">
        <${Button} type="submit">${t.cancel}<//>
        <${Button} type="submit" kind="primary" onClick=${onConfirm}>${action}<//>
      </form>
    <//>`}
  `;
}

/** @param {{ children?: ComponentChildren }} props */
export function Waiting({ children }) {
  return html`<div class="waiting">
    <span class="dots" aria-hidden="true"><i /><i /><i /></span>
    ${children && html`<p>${children}</p>`}
  </div>`;
}
