// The list of a room that is open already: what is left of it, or a new one.

import { useState } from "preact/hooks";
import type { List } from "../../../net/lists";
import type { WithState } from "../../../rules/state";
import { store } from "../../../store";
import { Button } from "../../../ui/buttons";
import { ConfirmButton, Dialog } from "../../../ui/dialogs";
import { giveList } from "../hosting";
import { MAX_LIST, codeList, picked } from "../list/list";
import { Preview } from "../list/preview";
import { keep } from "../list/saved-lists";
import { Sources } from "../list/sources";
import { openPlanner } from "../planner";
import { c } from "../text";

export function RoomList({ state, offered, onClose }: WithState & { offered: List | null; onClose: () => void }) {
  const { match, table } = state;
  const { game, rules } = state.next ?? state;
  const goesOn = state.list && match && !match.over;
  const from = goesOn ? match.played : 0;
  const [list, show] = useState((): List | null => {
    // What is offered in mid-lesson comes after the words that are left.
    const left = state.list?.slice(from) ?? [];
    if (goesOn) return { name: offered?.name ?? c.list, game, entries: [...left, ...(offered?.entries ?? [])] };
    if (offered) return offered;
    return game === "hangman" ? null : codeList(rules);
  });
  const entries = list ? picked(list) : [];
  const limit = MAX_LIST - from;

  function change(next: List) {
    keep(next);
    show(next);
  }

  async function play() {
    if (await giveList(state, entries, from, goesOn ? undefined : list?.name)) onClose();
  }

  return (
    <Dialog title={goesOn ? c.toCome[game] : c.newList} kind="sheet" onClose={onClose}>
      {list ? (
        <>
          {game === "hangman" && (
            <Button kind="quiet other-list" icon="back" text={c.otherList} onClick={() => show(null)} />
          )}
          <Preview
            list={list}
            language={rules.language ?? store.preferences.language}
            limit={limit}
            onChange={change}
          />
          <div class="launch">
            <p role="status">{c.picked[game](entries.length)}</p>
            <ConfirmButton
              kind="primary"
              action={goesOn ? c.saveList : c.useList}
              question={!goesOn && table?.length ? c.sureNewMatch : null}
              disabled={entries.length === 0 || entries.length > limit}
              aria-busy={store.busy}
              onConfirm={play}
            />
            {match?.over && <Button text={c.newRoom} onClick={() => openPlanner({ list, rules })} />}
          </div>
        </>
      ) : (
        <Sources language={rules.language} onList={change} />
      )}
    </Dialog>
  );
}
