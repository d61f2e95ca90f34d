// The computer's levels, in a dialog. Picking one closes it, since it would cover a refusal.

import type { Level } from "../../protocol";
import { prefer, store } from "../../store";
import { choicesOf, t } from "../../text";
import { Button, Destination } from "../../ui/buttons";

export function Levels({ onPick }: { onPick: (level: Level) => void }) {
  function pick(level: Level) {
    prefer({ level });
    onPick(level);
  }
  return (
    <form method="dialog" class="stack">
      {choicesOf(t.levels).map(([level, name]) => {
        const isLast = level === store.preferences.level;
        return (
          <Button type="submit" kind={isLast ? "way gold" : "way"} autofocus={isLast} onClick={() => pick(level)}>
            <Destination title={name} detail={t.levelsExplained[level]} />
          </Button>
        );
      })}
    </form>
  );
}
