// The list of a room that is open already: what is left of it, or a new one.

import { app } from "../../app.js";
import { Button, ConfirmButton, Dialog } from "../../ui/controls.js";
import { h, html } from "../../ui/html.js";
import { useState } from "../../vendor/hooks.js";
import { busy, giveList } from "../hosting.js";
import { MAX_LIST, SHORT_LIST, picked, randomCodes } from "../list/list.js";
import { Preview } from "../list/preview.js";
import { keep } from "../list/shelf.js";
import { Sources } from "../list/sources.js";
import { openPlanner } from "../planner.js";
import { c } from "../text/phrases.js";

/** @import { State } from "../../protocol.js" */
/** @import { List } from "../list/list.js" */

/** @param {{ state: State, offered: List | null, onClose: () => void }} props */
export function RoomList({ state, offered, onClose }) {
  const { match, table } = state;
  const { game, rules } = state.next ?? state;
  const goesOn = state.list && match && !match.over;
  const from = goesOn ? match.played : 0;
  const [list, show] = useState(() => {
    if (offered) return offered;
    if (goesOn) return /** @type {List} */ ({ name: c.list, game, entries: state.list?.slice(from) });
    return game === "hangman" ? null : { name: c.randomCodes, game, entries: randomCodes(rules, SHORT_LIST) };
  });
  /** @param {List} next */
  const onChange = (next) => {
    keep(next);
    show(next);
  };
  const dialog = { title: goesOn ? c.toCome[game] : c.newList, kind: "sheet", onClose };
  if (!list) return h(Dialog, dialog, h(Sources, { language: rules.language, onList: onChange }));

  const entries = picked(list);
  const limit = MAX_LIST - from;
  const use = {
    kind: "primary",
    action: goesOn ? c.saveList : c.useList,
    question: !goesOn && table?.length ? c.sureNewMatch : null,
    disabled: entries.length === 0 || entries.length > limit,
    "aria-busy": busy,
    onConfirm: async () => (await giveList(state, entries, from)) && onClose(),
  };
  return h(
    Dialog,
    dialog,
    html`
      ${game === "hangman" && h(Button, { kind: "quiet other-list", icon: "back", onClick: () => show(null) }, c.otherList)}
      ${h(Preview, { list, language: rules.language ?? app.preferences.language, limit, onChange })}
      <div class="launch">
        <p role="status">${c.picked[game](entries.length)}</p>
        ${h(ConfirmButton, use)}
        ${match?.over && h(Button, { onClick: () => openPlanner({ list, rules }) }, c.newRoom)}
      </div>
    `,
  );
}
