// The one button that moves a lesson on.

import { act } from "../../../net/requests";
import { type WithState, can, othersAwaited } from "../../../rules/state";
import { store } from "../../../store";
import { Button } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs";
import { nextWord } from "../hosting";
import { c } from "../text";

const MAIN = "primary big";

/** Each step has a key of its own, so that a tap on its way to one does not land on the next. */
export function StepButton({ state, onReport }: WithState & { onReport: () => void }) {
  const { game, phase, round, match, list } = state;
  if (phase === "guessing") {
    // Whoever has gone offline would hold up every word, and loses nothing that they are looking at.
    const thinking = othersAwaited(state).filter(({ online }) => online).length;
    const question = thinking > 0 ? c.sureEnd(thinking) : null;
    return (
      <ConfirmButton
        key="end"
        kind={question ? "big" : MAIN}
        icon="flag"
        action={c.endWord[game]}
        question={question}
        onConfirm={() => act({ type: "end", round })}
      />
    );
  }
  if (match?.over) return <Button key="report" kind={MAIN} icon="table" text={c.seeReport} onClick={onReport} />;
  const step = { kind: MAIN, "aria-busy": store.busy, "data-next-step": true, onClick: () => nextWord(state) };
  if (phase === "finished") {
    const text = list && match ? c.nextOf[game](match.played + 1, match.rounds) : c.next[game];
    return <Button key="next" icon="next" text={text} {...step} />;
  }
  const text = list && match ? c.startOf[game](match.played + 1, match.rounds) : c.start;
  return <Button key="start" icon="bolt" text={text} disabled={!can(state, "start")} {...step} />;
}
