// A room's code, QR code and link.

import { app } from "../app.js";
import { t } from "../text/language.js";
import { Button, IconButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { RoomCode } from "../ui/room-code.js";
import { useRef, useState } from "../vendor/hooks.js";

/** @import { State } from "../protocol.js" */

export { RoomCode };

export function QrCode() {
  return html`<img class="qr" src="qr.svg?text=${encodeURIComponent(app.invite)}" alt=${t.qrCode} />`;
}

/** @param {{ state: State }} props */
export function Invite({ state }) {
  const link = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(/** @type {boolean | null} */ (null));
  const copyLink = async () => link.current && setCopied(await copy(link.current));
  const selectLink = () => link.current?.select();
  // Sharing fails when the person cancels it, which needs no message.
  const share = () => navigator.share({ title: "Adivina", url: app.invite }).catch(() => {});
  return html`<div class="invite">
    <${QrCode} />
    <${RoomCode} room=${state.room} />
    <div class="row">
      <${Button} kind="teal" icon=${copied ? "check" : "copy"} onClick=${copyLink}>${t.copyLink}<//>
      ${"share" in navigator && html`<${IconButton} icon="share" label=${t.share} onClick=${share} />`}
    </div>
    <input ref=${link} readonly value=${app.invite} aria-label=${t.inviteLink} onFocus=${selectLink} />
    <p class="muted" role="status">${copied === null ? "" : copied ? t.copied : t.copyByHand}</p>
  </div>`;
}

/**
 * Says whether the field's text reached the clipboard. If not, it is left selected.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A plain-HTTP origin has no `navigator.clipboard`, and a secure one may be denied it.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
