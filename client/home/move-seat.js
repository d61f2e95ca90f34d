// The private link that opens one's seat on another device. Its QR code is drawn here, because
// asking the server for one would put the token in the logs of a proxy.

import { app } from "../app.js";
import { Icon } from "../art/icons.js";
import { seatLink } from "../net/route.js";
import { copy } from "../room/invite.js";
import { seatIn } from "../saved.js";
import { t } from "../text/language.js";
import { Button, Dialog } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { useRef, useState } from "../vendor/hooks.js";
import { encode } from "../vendor/uqr.js";

/** The blank margin that a reader needs, in modules. */
const QUIET_ZONE = 4;

/** @param {{ room: string, onClose: () => void }} props */
export function MoveSeat({ room, onClose }) {
  const [shown, setShown] = useState(false);
  const seat = seatIn(room);
  return h(
    Dialog,
    { title: t.moveSeat, kind: "anchored move-seat", onClose },
    html`<p class="caution">${h(Icon, { name: "lock" })}<span>${t.moveSeatWarning}</span></p>`,
    shown && seat
      ? h(PrivateLink, { link: seatLink(seat, app.invite) })
      : h(Button, { kind: "primary", icon: "eye", onClick: () => setShown(true) }, t.showPrivateLink),
  );
}

/** @param {{ link: string }} props */
function PrivateLink({ link }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(/** @type {boolean | null} */ (null));
  const { size, data } = encode(link, { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<figure>
      <svg role="img" aria-label=${t.privateQr} viewBox="0 0 ${size} ${size}"><path d=${modules.join("")} /></svg>
      <figcaption>${t.onlyForYou}</figcaption>
    </figure>
    <p class="muted">${t.moveSeatHow}</p>
    <input ref=${field} readonly value=${link} aria-label=${t.privateLink} onFocus=${() => field.current?.select()} />
    ${h(
      Button,
      { icon: copied ? "check" : "copy", onClick: async () => field.current && setCopied(await copy(field.current)) },
      t.copyPrivateLink,
    )}
    <p class="muted" role="status">${copied === null ? "" : copied ? t.copied : t.copyByHand}</p>`;
}
