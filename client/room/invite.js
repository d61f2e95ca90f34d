// A room's code, QR code and link, and the copying of a link or a text.

import { app } from "../app.js";
import { Icon } from "../art/icons.js";
import { act } from "../net/moves.js";
import { can, hasFreeSeat } from "../rules/round.js";
import { t } from "../text/language.js";
import { Button, IconButton } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { RoomCode } from "../ui/room-code.js";
import { useRef, useState } from "../vendor/hooks.js";

/** @import { State } from "../protocol.js" */

/** @param {{ url?: string }} props */
export function QrCode({ url = app.invite }) {
  return html`<img class="qr" src="qr.svg?text=${encodeURIComponent(url)}" alt=${t.qrCode} />`;
}

/** @param {{ state: State }} props */
export function Invite({ state }) {
  if (state.locked) {
    const unlock = () => act({ type: "configure", locked: false });
    return html`<div class="stack centred">
      <p>${h(Icon, { name: "lock" })} ${t.roomLocked}</p>
      ${can(state, "configure") && h(Button, { kind: "teal", onClick: unlock }, t.unlock)}
    </div>`;
  }
  return html`<div class="invite">
    ${h(QrCode, {})} ${h(RoomCode, { room: state.room })} ${h(ShareLink, { url: app.invite, label: t.inviteLink })}
    ${!hasFreeSeat(state) && html`<p class="muted">${t.onlyWatching}</p>`}
  </div>`;
}

/** @param {{ url: string, label: string }} props */
export function ShareLink({ url, label }) {
  return h(Copyable, { text: url, label, action: t.copyLink, shared: { title: "Adivina", url } });
}

/** @param {{ text: string, label: string, action: string, shared: ShareData }} props */
export function Copyable({ text, label, action, shared }) {
  const field = useRef(/** @type {HTMLInputElement | HTMLTextAreaElement | null} */ (null));
  const [copied, setCopied] = useState(/** @type {boolean | null} */ (null));
  const onClick = async () => field.current && setCopied(await copy(field.current));
  // Sharing fails when the person cancels it, which needs no message.
  const share = () => navigator.share(shared).catch(() => {});
  const rows = text.split("\n").length;
  const shown = {
    ref: field,
    readonly: true,
    value: text,
    "aria-label": label,
    onFocus: () => field.current?.select(),
  };
  return html`<div class="copyable">
    ${rows > 1 ? html`<textarea rows=${rows + 1} ...${shown} />` : html`<input ...${shown} />`}
    <div class="row">
      ${h(Button, { kind: "teal", icon: copied ? "check" : "copy", onClick }, action)}
      ${"share" in navigator && h(IconButton, { icon: "share", label: t.sendTo, onClick: share })}
    </div>
    <p class=${copied ? "unseen" : "muted"} role="status">${copied === null ? "" : copied ? t.copied : t.copyByHand}</p>
  </div>`;
}

/**
 * Says whether the field's text reached the clipboard. If not, it is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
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
