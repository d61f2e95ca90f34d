// What shows of a secret: its hint, a peek for whoever set it, and the secret itself once it is out.

import { app } from "../app.js";
import { Icon } from "../art/icons.js";
import { commitmentTo } from "../rules/commitment.js";
import { t } from "../text/language.js";
import { Button, DialogButton, IconButton } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { Code } from "./answers.js";

/** @import { Game, State } from "../protocol.js" */

/** A field in which a phone must neither correct nor remember what is typed. */
export const VERBATIM = /** @type {object} */ ({
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: false,
  spellcheck: false,
});

/** @param {{ hint?: string | null }} props */
export function Hint({ hint }) {
  return hint && html`<p class="hint"><b>${t.hint}</b> <span dir="auto">${hint}</span></p>`;
}

/** @param {{ shown: boolean, labelled?: boolean, onChange: (shown: boolean) => void }} props */
export function PeekButton({ shown, labelled, onChange }) {
  const label = shown ? t.hideSecret : t.showSecret;
  const icon = shown ? "hide" : "eye";
  const onClick = () => onChange(!shown);
  return labelled ? h(Button, { kind: "quiet", icon, onClick }, label) : h(IconButton, { label, icon, onClick });
}

/** @param {{ game?: Game | null, secret: string }} props */
export function SecretText({ game, secret }) {
  return game === "toros_vacas" ? h(Code, { code: secret }) : html`<b translate=${false}>${secret}</b>`;
}

/**
 * The secret of a board that has ended, held to the first commitment that the page saw in its round.
 * @param {{ state: State }} props
 */
export function Revealed({ state: { game, round, secret, salt, commitment } }) {
  if (secret == null) return null;
  const promised = app.sealed?.round === round ? app.sealed.commitment : commitment;
  const kept = salt && commitmentTo(salt, secret) === promised;
  const content = () => html`<p>${t.commitmentHow}</p>
    <code>SHA-256(${salt}:${secret}) ${kept ? "=" : "≠"} ${promised}</code>`;
  const mark = { heading: t.commitmentKept, "aria-label": t.commitmentKept, title: t.commitmentKept };
  return html`<div class="secret">
      <small>${t.secretWas}</small>${" "}
      <span>
        ${h(SecretText, { game, secret })}
        ${kept && h(DialogButton, { kind: "round quiet seal", content, ...mark }, h(Icon, { name: "shield" }))}
      </span>
    </div>
    ${salt &&
    !kept &&
    html`<div role="alert">
      ${h(DialogButton, { kind: "quiet broken", heading: t.commitmentBroken, content }, t.commitmentBroken)}
    </div>`}`;
}
