// What shows while something is awaited, and when it has gone wrong.

import type { Reply } from "../net/socket";
import { explain, t } from "../text";
import { Button } from "./buttons";

export function Waiting({ text }: { text?: string }) {
  return (
    <div class="waiting">
      <span class="dots" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      {text && <p>{text}</p>}
    </div>
  );
}

/** Stands in for the answer to a query, while it is awaited or after a refusal. */
export function Unanswered({ reply, onRetry }: { reply: Reply | null; onRetry?: () => void }) {
  if (reply?.type !== "error") return <Waiting />;
  return (
    <>
      <Problem text={explain(reply)} />
      {onRetry && <Button icon="again" text={t.tryAgain} onClick={onRetry} />}
    </>
  );
}

/** Draws nothing if there is no `text`. */
export function Problem({ text }: { text: string | false | null | undefined }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
