// The room's chat.

import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_UNANSWERED, say } from "../../net/moves";
import type { ChatLine, State } from "../../protocol";
import { type WithState, can, lineOf } from "../../rules/state";
import { seatIn } from "../../saved";
import { store } from "../../store";
import { t } from "../../text";
import { classes, instead, scrolling, withValue } from "../../ui/attributes";
import { IconButton } from "../../ui/buttons";
import { useScrollToEnd } from "../../ui/hooks";

const PREVIEW_MS = 6000;
const MAX_LINE = 300;

export function Chat({ state }: WithState) {
  const [text, setText] = useState("");
  const [unsent, setUnsent] = useState<string[]>([]);
  const field = useRef<HTMLInputElement>(null);
  const last = store.chat.at(-1);
  const isOwn = (line?: ChatLine) => line?.player === state.you.player;
  const log = useScrollToEnd(`${last?.seq} ${unsent.length}`, !isOwn(last) && unsent.length === 0);
  const preview = usePreview(state, log);

  async function send() {
    field.current?.focus();
    if (!text.trim() || unsent.length >= MAX_UNANSWERED) return;
    setText("");
    setUnsent((lines) => [...lines, text]);
    if (!(await say(text))) setText((typed) => typed || text);
    setUnsent((lines) => lines.slice(1));
  }

  return (
    <section class="card stack tight" data-conversation>
      <h2>{t.chat}</h2>
      <div role="log" ref={log} {...scrolling("chat", t.chat)}>
        {conversation(state).map((line) => (
          <p key={line.seq} class={classes(isOwn(line) && "own")}>
            <b>{speaker(line, state)}</b> <span dir="auto">{line.text}</span>
          </p>
        ))}
        {store.offline &&
          unsent.map((text) => (
            <p class="own unsent">
              <b>{t.sending}</b> <span dir="auto">{text}</span>
            </p>
          ))}
      </div>
      {can(state, "chat") ? (
        <form class="row say" onSubmit={instead(send)}>
          <input
            ref={field}
            value={text}
            maxLength={MAX_LINE}
            autocomplete="off"
            enterkeyhint="send"
            aria-label={t.message}
            placeholder={t.saySomething}
            onInput={withValue(setText)}
          />
          <IconButton type="submit" kind="round teal" icon="send" label={t.send} />
        </form>
      ) : (
        <p class="muted say">{t.chatPaused}</p>
      )}
      {preview && (
        <p class="chat-preview" aria-hidden="true">
          <b>{speaker(preview, state)}</b> {preview.text}
        </p>
      )}
    </section>
  );
}

/** What was said before a stranger came is no part of the talk with them, and they cannot read it. */
function conversation({ room, players }: State) {
  const { met } = seatIn(room) ?? {};
  if (!met || !lineOf(players, met.player)) return store.chat;
  const start = Math.min(met.seq, lineOf(store.chat, met.player)?.seq ?? met.seq);
  return store.chat.filter(({ seq }) => seq >= start);
}

function speaker({ player, name }: ChatLine, { players, audience }: State) {
  return (lineOf(players, player) ?? lineOf(audience, player))?.name ?? name;
}

/** On a phone the chat is below the board, where a friend's line would go unseen. A group says too much for that. */
function usePreview({ seq, you, led }: State, log: RefObject<HTMLElement>) {
  const [arrival] = useState(seq);
  const [line, setLine] = useState<ChatLine | null>(null);
  const last = store.chat.at(-1);
  useEffect(() => {
    const isUnseen = (log.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    setLine(last && last.seq > arrival && last.player !== you.player && isUnseen && !led ? last : null);
    const timer = setTimeout(() => setLine(null), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [last?.seq]);
  return line;
}
