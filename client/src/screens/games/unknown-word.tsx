// A word that the dictionary lacks: the question for its setter, and the notice for its guesser.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rules } from "../../protocol";
import { t } from "../../text";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback";

export function UnknownWord({ word, rules, onInsist }: { word: string; rules: Rules; onInsist: () => void }) {
  const rule = rules.real_words ?? "required";
  const box = useRef<HTMLDivElement>(null);
  // On a small phone it would appear below the screen.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="stack tight" ref={box}>
      <Problem text={`${t.notListed(word, t.dictionaries[rules.language ?? "es"])} ${t.realWords[rule]}`} />
      {rule === "marked" && <Button text={t.hideAnyway} onClick={onInsist} />}
    </div>
  );
}

export function Unlisted() {
  return <p class="hint unlisted">{t.unlisted}</p>;
}
