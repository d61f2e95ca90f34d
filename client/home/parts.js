// What the first screen, the lobby and a room's door share.

import { app, ownName, prefer } from "../app.js";
import { Bunting, Icon } from "../art/icons.js";
import { t } from "../text/language.js";
import { Button, Field } from "../ui/controls.js";
import { useHeading } from "../ui/hooks.js";
import { h, html } from "../ui/html.js";
import { useEffect } from "../vendor/hooks.js";

/** @import { ButtonProps } from "../ui/controls.js" */

export function Logo() {
  return html`${h(Bunting, {})}
    <h1 class="logo" aria-label="Adivina" tabindex="-1" ref=${useHeading(null)}>
      ${[..."ADIVINA"].map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
    </h1>`;
}

export function NameField() {
  return h(Field, {
    label: t.yourName,
    value: app.preferences.name,
    placeholder: ownName(),
    maxlength: 40,
    autocomplete: "nickname",
    onInput: (name) => prefer({ name }),
  });
}

/**
 * A wide button that leads somewhere, with a title and a line under it.
 * @param {ButtonProps & { words: string[], picture?: unknown }} props
 */
export function Way({ words: [title, detail], picture, ...rest }) {
  return h(Button, rest, html`${picture}<span><b>${title}</b> <small>${detail}</small></span>${h(Icon, { name: "next" })}`);
}

/**
 * Looks now, whenever the connection or the person comes back, and again after each pause while the page shows.
 * @param {(isWanted: () => boolean) => Promise<unknown>} look
 * @param {number} pause
 * @param {unknown[]} inputs
 */
export function useLookout(look, pause, inputs) {
  useEffect(() => {
    let [wanted, busy] = [true, false];
    async function lookOnce() {
      if (busy) return;
      busy = true;
      await look(() => wanted);
      busy = false;
    }
    const lookIfShown = () => document.hidden || lookOnce();
    const timer = setInterval(lookIfShown, pause);
    document.addEventListener("visibilitychange", lookIfShown);
    lookOnce();
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookIfShown);
    };
  }, [app.connections, ...inputs]);
}
