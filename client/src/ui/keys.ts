// The one rule for the physical keyboard: once a person starts to write somewhere, their keys are text until
// they send it or turn to something else. A field that vanishes, or loses the focus, turns no letter into a guess.

import { useLayoutEffect } from "preact/hooks";
import { notify } from "../store";
import { t } from "../text";

const FIELD = "input:not([type=checkbox], [type=radio], [readonly]), textarea, select";
/** Sending a line does not end a conversation. */
const CONVERSATION = "[data-conversation]";
/** Many keyboards type letters such as `ł`, `ø` and `ß` with AltGr or Option. */
const TYPED_WITH_ALT = /^(?![a-zA-Z])\p{Script=Latin}$/u;

/** The form or conversation in which the person is writing. */
let writingIn: Element | null = null;

function follow({ type, target }: Event) {
  if (!(target instanceof HTMLElement)) return;
  // It is the page, and not the person, that moves the focus to a heading.
  if (type === "focusin" && target.tabIndex < 0) return;
  if (target.matches(FIELD)) writingIn = target.closest(CONVERSATION) ?? target.closest("form") ?? target;
  else if (type === "submit" ? writingIn === target : !writingIn?.contains(target)) writingIn = null;
}

for (const type of ["focusin", "pointerdown", "input", "submit"]) addEventListener(type, follow, { capture: true });

/** Hands over the keys that are meant for the game. */
export function useKeys(handle: (key: string) => unknown) {
  useLayoutEffect(() => {
    const listener = ({ key, ctrlKey, metaKey, altKey, repeat, isComposing }: KeyboardEvent) => {
      const isShortcut = metaKey || ((ctrlKey || altKey) && !(altKey && TYPED_WITH_ALT.test(key)));
      if (isShortcut || repeat || isComposing || document.querySelector("dialog[open]")) return;
      if (key.startsWith("Arrow") && document.querySelector("[type=radio]:focus")) return;
      const field = document.querySelector(`:is(${FIELD}):focus`);
      if (key === "Escape") {
        if (field instanceof HTMLElement) field.blur();
        writingIn = null;
      } else if (!field && !writingIn) handle(key);
      else if (!field && key.length === 1) notify(t.keysElsewhere);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
