// The room's chat.

import { app, notify } from "../app.js";
import { act } from "../net/moves.js";
import { canGuess, isParty } from "../rules/round.js";
import { t } from "../text/language.js";
import { IconButton } from "../ui/controls.js";
import { useScrollToEnd } from "../ui/hooks.js";
import { classes, html, submitted, withValue } from "../ui/html.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { State } from "../protocol.js" */

/** @param {{ state: State }} props */
export function Chat({ state }) {
  const [text, setText] = useState("");
  const [arrival] = useState(state.seq);
  const last = app.chat.at(-1);
  const log = useScrollToEnd(last);

  // On a phone the chat is below the board, where a new line would go unseen.
  useEffect(() => {
    const news = last && last.seq > arrival && last.player !== state.you.player;
    const hidden = (log.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    if (news && hidden && !isParty(state)) notify(`${last.name}: ${last.text}`);
  }, [last]);

  async function send() {
    if (!text.trim()) return;
    setText("");
    if (!(await act({ type: "chat", text }))) setText((typed) => typed || text);
  }

  const couldTell =
    isParty(state) && state.phase === "guessing" && state.you.role !== "setter" && !canGuess(state);
  const silence = state.chat_off ? t.errors.chat_off : couldTell && t.chatPaused;
  return html`<section class="card stack tight">
    <h2>${t.chat}</h2>
    <div class="chat" role="log" tabindex="0" aria-label=${t.chat} ref=${log}>
      ${app.chat.map(
        ({ seq, player, name, text }) =>
          html`<p key=${seq} class=${classes(player === state.you.player && "own")}>
            <b>${name}</b> <span dir="auto">${text}</span>
          </p>`,
      )}
    </div>
    ${silence
      ? html`<p class="muted">${silence}</p>`
      : html`<form class="row" onSubmit=${submitted(send)}>
          <input
            value=${text}
            onInput=${withValue(setText)}
            maxlength="300"
            autocomplete="off"
            enterkeyhint="send"
            aria-label=${t.message}
            placeholder=${t.saySomething}
          />
          <${IconButton} type="submit" kind="round teal" icon="send" label=${t.send} />
        </form>`}
  </section>`;
}
