// Someone at a browser of any engine, who reads the page, and taps and types with real input events.

import assert from "node:assert/strict";
import { eventually } from "../eventually.mjs";

/** In the page: the middle of the control with that name, once a pointer there would reach it. */
function pointOf(name) {
  const names = (control) => [
    control.getAttribute("aria-label"),
    ...[control, ...control.querySelectorAll("b, span")].map((part) => part.textContent.trim()),
  ];
  for (const control of document.querySelectorAll("button:enabled, label, summary, a, input, textarea")) {
    if (!names(control).includes(name)) continue;
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    if (!control.contains(document.elementFromPoint(point.x, point.y))) continue;
    window.tapOutcome = null;
    const note = ({ target }) => (window.tapOutcome = control.contains(target) ? "landed" : "missed");
    addEventListener("click", note, { capture: true, once: true });
    return point;
  }
  return null;
}

/** In the page: collects what goes wrong from now on. */
function listenForFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.faults.push(`blocked: ${blockedURI}`));
}

export class Person {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  /** Calls a function in the page. */
  async run(work, argument) {
    return JSON.parse(await this.#browser.evaluate(`JSON.stringify((${work})(${JSON.stringify(argument)}) ?? null)`));
  }

  async open(url) {
    await this.#browser.goto(url);
    await this.run(listenForFaults);
  }

  async #until(what, work, argument) {
    try {
      return await eventually(what, () => this.run(work, argument));
    } catch (error) {
      const page = await this.run(() => `${document.body.innerText}\n${window.faults}`);
      throw new Error(`${error.message}\nThe page says:\n${page}`, { cause: error });
    }
  }

  async sees(text) {
    const shows = (text) => document.body.innerText.replace(/\s+/g, " ").includes(text);
    await this.#until(`the page says "${text}"`, shows, text);
    assert.deepEqual(await this.run(() => window.faults), []);
  }

  /** A control can move between the look and the tap, as a state arrives. A person then taps again. */
  async tap(...names) {
    for (const name of names) {
      await eventually(`a tap lands on "${name}"`, async () => (await this.#tapOnce(name)) !== "missed");
    }
  }

  async #tapOnce(name) {
    const point = await this.#until(`"${name}" can be tapped`, pointOf, name);
    const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await this.#browser.perform({
      type: "pointer",
      id: "mouse",
      actions: [{ type: "pointerMove", ...point }, ...presses],
    });
    return this.#until(`the tap on "${name}" arrives`, () => ("tapOutcome" in window ? window.tapOutcome : "left"));
  }

  type(text) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.#browser.perform({ type: "key", id: "keyboard", actions });
  }

  async fill(label, text) {
    await this.tap(label);
    await this.type(text);
  }
}
