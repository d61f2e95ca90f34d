// The one rule for focus: when the control that has it goes away, it passes to the next thing to do.

import { useLayoutEffect, useRef } from "preact/hooks";

function isLost() {
  return document.activeElement === document.body;
}

/** Gives a lost focus to an element or, if that has gone too, to the screen's heading. */
export function restoreFocus(element: Element | null) {
  const heir = element?.isConnected ? element : document.querySelector("main h1");
  if (isLost() && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** Moves the focus to the button that goes on with the game, once the dialog that has it is gone. */
export function focusNextStep() {
  setTimeout(() => document.querySelector<HTMLElement>("[data-next-step]")?.focus());
}

/** The attributes of a view's heading. It takes the focus if the control that had it left with the last view. */
export function useHeading(view?: unknown) {
  const ref = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!ref.current || !isLost()) return;
    ref.current.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view]);
  return { ref, tabIndex: -1 };
}

/** A ref for a box whose button gives way to another. The focus passes on, so that Enter keeps working. */
export function useFocusWithin() {
  const box = useRef<HTMLElement>(null);
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) restoreFocus(box.current?.querySelector("button") ?? null);
  });
  return box;
}
