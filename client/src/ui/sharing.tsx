// Passing something on to another person or device: a room's code, a QR code, and a text to copy or share.

import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../text";
import { Button, IconButton } from "./buttons";

/** The blank margin that a reader needs, in modules. */
const QUIET_ZONE = 4;

/** Large enough to read out. */
export function RoomCode({ room }: { room: string }) {
  return (
    <p class="room-code">
      <small>{t.roomCode}</small> <b translate={false}>{room}</b>
    </p>
  );
}

/** Drawn here, because asking the server for one would put a private link in the logs of a proxy. */
export function QrCode({ link, label }: { link: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: QUIET_ZONE, ecc: "M" });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [link]);
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}

export function ShareLink({ url, label }: { url: string; label: string }) {
  return <Copyable text={url} label={label} action={t.copyLink} shared={{ title: "Adivina", url }} />;
}

interface CopyableProps {
  text: string;
  label: string;
  action: string;
  /** What goes to another app, if it may. */
  shared?: ShareData;
}

export function Copyable({ text, label, action, shared }: CopyableProps) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const onCopy = async () => field.current && setCopied(await copy(field.current));
  // Sharing fails when the person cancels it, which needs no message.
  const onShare = () => navigator.share(shared).catch(() => {});
  const rows = text.split("\n").length;
  const shown = {
    ref: field,
    readOnly: true,
    value: text,
    "aria-label": label,
    onFocus: () => field.current?.select(),
  };
  return (
    <div class="copyable">
      {rows > 1 ? <textarea rows={rows + 1} {...shown} /> : <input {...shown} />}
      <div class="row">
        <Button kind="teal" icon={copied ? "check" : "copy"} text={action} onClick={onCopy} />
        {shared && "share" in navigator && <IconButton icon="share" label={t.sendTo} onClick={onShare} />}
      </div>
      <p class={copied ? "unseen" : "muted"} role="status">
        {copied === null ? "" : copied ? t.copied : t.copyByHand}
      </p>
    </div>
  );
}

/** Says whether the field's text reached the clipboard. If not, it is left selected. */
async function copy(field: HTMLInputElement) {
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
