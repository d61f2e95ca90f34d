// Who is in the room, and the tools for keeping order in it.

import { useState } from "preact/hooks";
import { act, send } from "../../net/requests";
import type { Person, Player } from "../../protocol";
import { type WithState, can, lineOf } from "../../rules/state";
import { prefer, store } from "../../store";
import { dotted, explain, t } from "../../text";
import { nameOf, nickname } from "../../text/names";
import { instead, scrolling } from "../../ui/attributes";
import { Avatar } from "../../ui/avatar";
import { Button } from "../../ui/buttons";
import { ConfirmButton, DialogButton } from "../../ui/dialogs";
import { Problem } from "../../ui/feedback";
import { Field, Switch } from "../../ui/fields";
import { Labelled } from "../../ui/labelled";
import { MAX_NAME } from "../name-field";
import { RoomSettings } from "./room-settings";

interface RowProps extends WithState {
  person: Person & Partial<Player> & { left?: boolean };
}

export function People({ state }: WithState) {
  const { players, audience = [], table = [], spectators, led, you } = state;
  // Those who have left a group keep their line in its table, until the host removes them.
  const gone = led && can(state, "remove") ? table.filter(({ left }) => left) : [];
  const everyone = [...players, ...audience, ...gone];
  // Only the host is told who watches, and a spectator still has a name to change.
  const own = lineOf(everyone, you.player) ?? { player: you.player, name: store.preferences.name.trim() || nickname() };
  return (
    <section class="card stack tight">
      <div class="spread">
        <h2>{t.people}</h2>
        {spectators ? <small>{t.watching(spectators)}</small> : null}
      </div>
      <ul {...scrolling("people", t.people)}>
        {[...new Set([own, ...everyone])].map((person) => (
          <Row key={person.player} state={state} person={person} />
        ))}
      </ul>
      <RoomSettings state={state} />
    </section>
  );
}

function Row({ state, person }: RowProps) {
  const { player, role = "spectator", bot, left, host, online } = person;
  const isOwn = player === state.you.player;
  const part = bot ? t.levels[bot] : t.roles[role];
  const notes = dotted(isOwn && t.you, left ? t.gone : part, host && t.host, online === false && t.offline);
  const mayRename = isOwn ? can(state, "rename") : can(state, "remove") && !bot && !left;
  const heading = isOwn ? t.renameSelf : t.renameOther(nameOf(person));
  return (
    <li>
      <Avatar person={person} />
      <Labelled title={nameOf(person)} detail={notes} />
      {mayRename && (
        <DialogButton
          kind="round"
          icon="edit"
          aria-label={heading}
          heading={heading}
          content={(close) => <RenameForm state={state} person={person} onDone={close} />}
        />
      )}
      {can(state, "remove") && !isOwn && <RemoveButton state={state} person={person} />}
    </li>
  );
}

function RenameForm({ state, person, onDone }: RowProps & { onDone: () => void }) {
  const [name, setName] = useState(person.name);
  const [problem, setProblem] = useState("");
  async function rename() {
    const reply = await send({ type: "rename", name, player: person.player });
    if (reply.type === "error") return setProblem(explain(reply));
    if (person.player === state.you.player) prefer({ name });
    onDone();
  }
  return (
    <>
      <form class="row" onSubmit={instead(rename)}>
        <Field label={t.newName} value={name} maxLength={MAX_NAME} required autofocus onInput={setName} />
        <Button type="submit" kind="primary" text={t.saveName} />
      </form>
      <Problem text={problem} />
    </>
  );
}

function RemoveButton({ state, person }: RowProps) {
  const [locking, setLocking] = useState(false);
  const name = nameOf(person);
  const mayLock = !state.locked && !person.bot;
  async function remove() {
    // In this order there is no moment in which to come back in.
    if (mayLock && locking) await act({ type: "configure", locked: true });
    act({ type: "remove", player: person.player });
  }
  const details = mayLock && <Switch label={t.lockToo} value={locking} onChange={setLocking} />;
  return (
    <ConfirmButton
      kind="round"
      icon="close"
      aria-label={t.removeName(name)}
      action={t.remove}
      question={t.sureRemove(name)}
      details={details}
      onConfirm={remove}
    />
  );
}
