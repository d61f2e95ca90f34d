// The room's chat.

import { app } from "../app.js";
import { act } from "../net/moves.js";
import { can, lineOf } from "../rules/round.js";
import { t } from "../text/language.js";
import { IconButton } from "../ui/controls.js";
import { useScrollToEnd } from "../ui/hooks.js";
import { classes, h, html, submitted, withValue } from "../ui/html.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/** @import { ChatLine, State } from "../protocol.js" */

const WHISPER_MS = 6000;
const MAX_LINE = 300;

/** @param {{ state: State }} props */
export function Chat({ state }) {
  const { you, players, audience, led } = state;
  const [text, setText] = useState("");
  const [arrival] = useState(state.seq);
  const [whisper, setWhisper] = useState(/** @type {ChatLine | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const last = app.chat.at(-1);
  const log = useScrollToEnd(last?.seq, last?.player !== you.player);
  /** @param {ChatLine} line */
  const speaker = ({ player, name }) => (lineOf(players, player) ?? lineOf(audience, player))?.name ?? name;

  // On a phone the chat is below the board, where a friend's line would go unseen. A group says too much for that.
  useEffect(() => {
    const unseen = (log.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    setWhisper(last && last.seq > arrival && last.player !== you.player && unseen && !led ? last : null);
    const timer = setTimeout(() => setWhisper(null), WHISPER_MS);
    return () => clearTimeout(timer);
  }, [last?.seq]);

  async function send() {
    field.current?.focus();
    if (!text.trim()) return;
    setText("");
    if (!(await act({ type: "chat", text }))) setText((typed) => typed || text);
  }

  const open = can(state, "chat");
  return html`<section class="card stack tight" data-conversation>
    <h2>${t.chat}</h2>
    <div class="chat scrolls" role="log" tabindex="0" aria-label=${t.chat} ref=${log}>
      ${app.chat.map(
        (line) => html`<p key=${line.seq} class=${classes(line.player === you.player && "own")}>
          <b>${speaker(line)}</b> <span dir="auto">${line.text}</span>
        </p>`,
      )}
    </div>
    ${open
      ? html`<form class="row say" onSubmit=${submitted(send)}>
          <input
            ref=${field}
            value=${text}
            onInput=${withValue(setText)}
            maxlength=${MAX_LINE}
            autocomplete="off"
            enterkeyhint="send"
            aria-label=${t.message}
            placeholder=${t.saySomething}
          />
          ${h(IconButton, { type: "submit", kind: "round teal", icon: "send", label: t.send })}
        </form>`
      : html`<p class="muted say">${t.chatPaused}</p>`}
    ${whisper && html`<p class="whisper" aria-hidden="true"><b>${speaker(whisper)}</b> ${whisper.text}</p>`}
  </section>`;
}
