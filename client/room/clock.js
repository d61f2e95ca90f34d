// The time that is left for a move.

import { Icon } from "../art/icons.js";
import { t } from "../text/language.js";
import { useCountdown } from "../ui/hooks.js";
import { classes, h, html } from "../ui/html.js";

const URGENT_SECONDS = 5;

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A setter can lose on time with no clock too, to a claim.
 * @param {{ state: import("../protocol.js").State }} props
 */
export function Clock({ state: { clock_ms, exposed_in_ms } }) {
  const seconds = useCountdown(exposed_in_ms ?? clock_ms);
  if (seconds === null) return null;
  const urgent = seconds <= URGENT_SECONDS;
  return html`<span class=${classes("clock", urgent && "urgent")} role="timer" aria-label=${t.timeLeft}>
    ${h(Icon, { name: "clock" })}${minutesAndSeconds(seconds)}
  </span>`;
}
