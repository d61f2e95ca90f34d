// What shows while something is awaited, and when it has gone wrong.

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

/** Draws nothing if there is no `text`. */
export function Problem({ text }: { text: string | false | null | undefined }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
