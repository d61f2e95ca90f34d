// Hooks that follow the time, and the size and scrolling of a box.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { store } from "../store";

const TICK_MS = 250;
/** Less than a line of text. */
const NEAR_END_PX = 16;

/** The whole seconds left of a time that the current state gave, or `null` if it gave none. */
export function useCountdown(ms: number | null | undefined) {
  const secondsLeft = () =>
    ms == null ? null : Math.max(0, Math.ceil((store.stateAt + ms - performance.now()) / 1000));
  const [, redraw] = useState(secondsLeft);
  useEffect(() => {
    if (ms == null) return undefined;
    const timer = setInterval(() => redraw(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [ms]);
  return secondsLeft();
}

/** A ref for a box that is told of its size, at first and whenever it changes, as when a phone is turned. */
function useResize(onResize: (box: HTMLDivElement) => void) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    onResize(box);
    const observer = new ResizeObserver(() => onResize(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return ref;
}

/** A ref for a box, and its width in rem. */
export function useWidth() {
  const [width, setWidth] = useState(Infinity);
  const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
  // A box in a dialog has no width until the dialog has opened.
  const ref = useResize((box) => box.clientWidth > 0 && setWidth(box.clientWidth / rem()));
  return [ref, width] as const;
}

/**
 * A ref for a box that scrolls to its end whenever it gets a new last item.
 * `politely` leaves the box where it is if the person has scrolled back to read.
 */
export function useScrollToEnd(last: unknown, politely?: boolean) {
  const toEnd = (box: HTMLElement | null) => box?.scrollTo(0, box.scrollHeight);
  const ref = useResize((box) => politely || toEnd(box));
  // Measured while drawing, before the new item is in the box.
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = (politely && ref.current) || {};
  const reading = scrollHeight - scrollTop - clientHeight > NEAR_END_PX;
  useLayoutEffect(() => {
    if (!reading) toEnd(ref.current);
  }, [last]);
  return ref;
}
