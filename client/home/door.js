// What an invite link opens. Nothing takes a seat until the person says so.

import { app } from "../app.js";
import { join, visit } from "../net/session.js";
import { RoomCode } from "../room/invite.js";
import { explain, t } from "../text/language.js";
import { Button, Waiting } from "../ui/controls.js";
import { html, submitted } from "../ui/html.js";
import { Logo, NameField } from "./home.js";

/** @param {{ room: string }} props */
export function Door({ room }) {
  const { refusal, entering } = app;
  if (entering) {
    return html`<main class="home">
      <h1 class="unseen">Adivina</h1>
      <${Waiting}>${t.entering}<//>
    </main>`;
  }
  const missing = refusal === "room_not_found";
  const full = refusal === "room_full";
  const watch = () => visit({ room, mode: "watch" });
  return html`<main class="home">
    <${Logo} />
    <form class="card stack door" onSubmit=${submitted(full ? watch : () => join(room))}>
      ${!refusal && html`<h2>${t.invited}</h2>`}
      <${RoomCode} room=${room} />
      ${refusal && html`<p class="problem" role="alert">${explain(refusal)}</p>`}
      ${!missing &&
      html`<${NameField} />
        <${Button} type="submit" kind="primary big" icon=${full && "eye"}>${full ? t.watch : t.join}<//>
        <${Button} icon=${!full && "eye"} onClick=${full ? () => join(room) : watch}>${full ? t.tryAgain : t.watch}<//>`}
      <${Button} kind=${missing ? "primary big" : "quiet"} onClick=${() => visit(null)}>${t.goHome}<//>
    </form>
  </main>`;
}
