// Templates. What goes in `${}` is always text or a node, never markup.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export const html = htm.bind(h);

/**
 * A `class` attribute, from the names that apply.
 * @param {unknown[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * A handler that is given the value of its field.
 * @param {(value: string) => unknown} handle
 */
export function withValue(handle) {
  return (/** @type {{ currentTarget: HTMLInputElement }} */ event) => handle(event.currentTarget.value);
}

/**
 * A handler for a form, which stays on the page.
 * @param {() => unknown} handle
 */
export function submitted(handle) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    handle();
  };
}
