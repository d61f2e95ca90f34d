// Dialogs, and the buttons that open them.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button, type ButtonProps, IconButton } from "./buttons";
import { restoreFocus } from "./focus";
import { isSecondTap } from "./taps";

interface DialogProps {
  title: string;
  kind?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, kind, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back only if the dialog is closed before it is taken away.
    return () => queueMicrotask(() => restoreFocus(opener));
  }, []);
  const close = () => dialog.current?.close();
  const closeFromBackdrop = (event: Event) => event.target === dialog.current && !isSecondTap() && close();
  return (
    <dialog ref={dialog} class={kind} aria-label={title} onClose={onClose} onClick={closeFromBackdrop}>
      <div class="stack">
        <div class="spread">
          <h2>{title}</h2>
          <IconButton icon="close" label={t.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface DialogButtonProps extends Omit<ButtonProps, "content"> {
  heading: string;
  content: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. What is in it is drawn, and asks the server, only once it is open. */
export function DialogButton({ heading, content, ...button }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} {...button} />
      {open && (
        <Dialog title={heading} kind="anchored" onClose={close}>
          {content(close)}
        </Dialog>
      )}
    </>
  );
}

/** The button at the foot of a dialog whose choices apply as they are made. */
export function DoneButton() {
  return (
    <form method="dialog" class="stack form-end">
      <Button type="submit" kind="primary" text={t.done} />
    </form>
  );
}

interface ConfirmButtonProps extends ButtonProps {
  action: string;
  /** What would be lost. With none, the button acts at once. */
  question: string | null;
  details?: ComponentChildren;
  onConfirm: () => void;
}

/** The one way to ask before a loss. With an `aria-label`, the button shows only its icon. */
export function ConfirmButton({ action, question, details, onConfirm, ...button }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  const onClick = () => (question ? setAsking(true) : onConfirm());
  return (
    <>
      <Button text={button["aria-label"] ? "" : action} onClick={onClick} {...button} />
      {asking && (
        <Dialog title={action} onClose={() => setAsking(false)}>
          <p>{question}</p>
          {details}
          <form method="dialog" class="row even">
            <Button type="submit" text={t.cancel} />
            <Button type="submit" kind="primary" text={action} onClick={onConfirm} />
          </form>
        </Dialog>
      )}
    </>
  );
}
