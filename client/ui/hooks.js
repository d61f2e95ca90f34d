// Hooks for queries, countdowns, scrolling and focus.

import { app } from "../app.js";
import { socket } from "../net/session.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/** @import { Reply } from "../net/socket.js" */
/** @import { RequestFrame } from "../protocol.js" */

const TICK_MS = 250;
/** Less than a line of text. */
const NEAR_END_PX = 16;

/**
 * The latest reply to a query about the room, which is asked again after a lost connection.
 * @param {RequestFrame} query
 */
export function useAnswer(query) {
  const [reply, setReply] = useState(/** @type {Reply | null} */ (null));
  useEffect(() => {
    if (app.current) socket.request(query).then(setReply);
  }, [JSON.stringify(query), app.current]);
  return reply;
}

/**
 * The whole seconds left of a time that the current state gave, or `null` if it gave none.
 * @param {number | null | undefined} ms
 */
export function useCountdown(ms) {
  const secondsLeft = () => (ms == null ? null : Math.max(0, Math.ceil((app.stateAt + ms - performance.now()) / 1000)));
  const [, redraw] = useState(secondsLeft);
  useEffect(() => {
    if (ms == null) return undefined;
    const timer = setInterval(() => redraw(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [ms]);
  return secondsLeft();
}

/**
 * A ref for a box that scrolls to its end whenever it gets a new last item.
 * @param {unknown} last
 * @param {boolean} [politely] Leaves the box where it is if the person has scrolled back to read.
 */
export function useScrollToEnd(last, politely) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const toEnd = () => box.current?.scrollTo(0, box.current.scrollHeight);
  // Measured while drawing, before the new item is in the box.
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = (politely && box.current) || {};
  const reading = scrollHeight - scrollTop - clientHeight > NEAR_END_PX;
  useLayoutEffect(() => {
    if (!reading) toEnd();
  }, [last]);
  // Turning a phone changes the box's size.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(toEnd);
    if (box.current && !politely) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return box;
}

/**
 * A ref for the heading of a view. It takes the focus if the control that had it left with the last view.
 * @param {unknown} view
 */
export function useHeading(view) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!heading.current || document.activeElement !== document.body) return;
    heading.current.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view]);
  return heading;
}
