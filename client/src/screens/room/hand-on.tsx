// Passing a device from one pupil to the next.

import { useEffect } from "preact/hooks";
import { handOn } from "../../net/session";
import type { State } from "../../protocol";
import { type WithState, isMatchOver, partInClass } from "../../rules/state";
import { t } from "../../text";
import { Button } from "../../ui/buttons";

/** Longer than anyone thinks about one guess. */
const UNATTENDED_MS = 5 * 60_000;
const LOOK_MS = 10_000;

export function HandOnButton({ state, kind }: WithState & { kind: string }) {
  return partInClass(state) === "pupil" ? <Button kind={kind} icon="friends" text={t.handOn} onClick={handOn} /> : null;
}

/** A tab that a pupil left open asks who is playing. Not in mid-lesson, where a pupil may just be waiting. */
export function useHandOnWhenUnattended(state: State) {
  const applies = partInClass(state) === "pupil" && Boolean(state.own_pace || isMatchOver(state));
  useEffect(() => {
    if (!applies) return undefined;
    // The device's own time, since no other runs while it sleeps.
    let usedAt = Date.now();
    const look = () => Date.now() - usedAt > UNATTENDED_MS && handOn();
    const use = () => (usedAt = Date.now());
    const timer = setInterval(look, LOOK_MS);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("visibilitychange", look, options);
    for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, use, options);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [applies]);
}
