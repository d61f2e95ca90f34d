// Templates for plain elements, and `h` for components. What goes in `${}` is text or a node, never markup.

import htm from "../vendor/htm.js";
import { createElement } from "../vendor/preact.js";

/** @import { Attributes, ComponentChildren, VNode } from "../vendor/preact.js" */

export const html = htm.bind(createElement);

/**
 * Places a component. `tsc` cannot see into a template, but here a wrong, missing or unknown prop is an error.
 * @type {<P = {}>(
 *   component: (props: P) => unknown,
 *   props: NoInfer<Omit<P, "children"> & Pick<Attributes, "key">>,
 *   ...children: ComponentChildren[]
 * ) => VNode}
 */
export const h = /** @type {never} */ (createElement);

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
