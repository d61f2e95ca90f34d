// Buttons, fields and dialogs.

import { Icon } from "../art/icons.js";
import { t } from "../text/language.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { classes, h, html, withValue } from "./html.js";
import { isSecondTap } from "./taps.js";

/** @import { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes } from "../vendor/preact.js" */
/** @import { IconName } from "../art/icons.js" */
/**
 * @typedef {Omit<ButtonHTMLAttributes, "class"> & { icon?: IconName, kind?: string, rapid?: boolean }} ButtonProps
 *   A `rapid` button takes taps in quick succession.
 */

/** @param {ButtonProps} props */
export function Button({ icon, kind, rapid, children, ...rest }) {
  return html`<button type="button" class=${classes("button", kind)} data-rapid=${rapid} ...${rest}>
    ${icon && h(Icon, { name: icon })}${children}
  </button>`;
}

/** @param {ButtonProps & { icon: IconName, label: string }} props */
export function IconButton({ label, ...rest }) {
  return h(Button, { kind: "round", "aria-label": label, title: label, ...rest });
}

/** @param {{ label: string, checked: boolean, onChange: (checked: boolean) => void }} props */
export function Switch({ label, checked, onChange }) {
  return html`<label class="switch">
    <input type="checkbox" role="switch" checked=${checked} onChange=${() => onChange(!checked)} />
    ${label}
  </label>`;
}

/** @param {Omit<InputHTMLAttributes, "onInput"> & { label: string, onInput: (value: string) => void }} props */
export function Field({ label, onInput, ...rest }) {
  return html`<label class="field">
    <span>${label}</span>
    <input autocomplete="off" onInput=${withValue(onInput)} ...${rest} />
  </label>`;
}

/**
 * Call it, as `Select({ … })`: it keeps no state, and through `h` the type of its value would be lost.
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
 * @param {{ title: string, kind?: string, onClose: () => void, children: ComponentChildren }} props
 */
export function Dialog({ title, kind, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  /** @param {Event} event */
  const closeFromBackdrop = (event) => event.target === dialog.current && !isSecondTap() && close();
  return html`<dialog ref=${dialog} class=${kind} aria-label=${title} onClose=${onClose} onClick=${closeFromBackdrop}>
    <div class="stack">
      <div class="spread">
        <h2>${title}</h2>
        ${h(IconButton, { icon: "close", label: t.close, onClick: close })}
      </div>
      ${children}
    </div>
  </dialog>`;
}

/**
 * A button that opens a dialog. What is in it is drawn, and asks the server, only once it is open.
 * @param {Omit<ButtonProps, "content"> & { heading: string, content: (close: () => void) => ComponentChildren }} props
 */
export function DialogButton({ heading, content, children, ...rest }) {
  const [open, setOpen] = useState(false);
  const onClose = () => setOpen(false);
  return [
    h(Button, { onClick: () => setOpen(true), ...rest }, children),
    open && h(Dialog, { title: heading, kind: "anchored", onClose }, content(onClose)),
  ];
}

/**
 * The one way to ask before a loss. `question` says what would be lost; with none, the button acts at once.
 * @param {ButtonProps & { action: string, question: string | null, details?: unknown, onConfirm: () => void }} props
 */
export function ConfirmButton({ action, question, details, onConfirm, children, ...rest }) {
  const [asking, setAsking] = useState(false);
  return [
    h(Button, { onClick: () => (question ? setAsking(true) : onConfirm()), ...rest }, children ?? action),
    asking &&
      h(
        Dialog,
        { title: action, onClose: () => setAsking(false) },
        html`<p>${question}</p>
          ${details}
          <form method="dialog" class="row even">
            ${h(Button, { type: "submit" }, t.cancel)}
            ${h(Button, { type: "submit", kind: "primary", onClick: onConfirm }, action)}
          </form>`,
      ),
  ];
}

/** @param {{ children?: ComponentChildren }} props */
export function Waiting({ children }) {
  return html`<div class="waiting">
    <span class="dots" aria-hidden="true"><i /><i /><i /></span>
    ${children && html`<p>${children}</p>`}
  </div>`;
}
