// The way into a class's room, on a device that its pupils may share: who is playing, and a newcomer's name.

import { useState } from "preact/hooks";
import { join, visit } from "../../net/session";
import type { Preview, RosterName } from "../../protocol";
import type { Seat } from "../../saved";
import { t } from "../../text";
import { instead } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { ConfirmButton } from "../../ui/dialogs";
import { NameField } from "../name-field";

/** `onOther` is missing if nobody new can come in. */
export function WhoIsPlaying({ held, onOther }: { held: Seat[]; onOther?: () => void }) {
  const pupils = held.filter(({ part }) => part === "pupil").sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
  const teacher = held.find(({ part }) => part === "teacher");
  const open = ({ room, token }: Seat) => visit({ room, mode: "play" }, token);
  const isShared = pupils.length > 0;
  return (
    <>
      <h2>{t.whoIsPlaying}</h2>
      {pupils.map((seat) => (
        <ConfirmButton
          key={seat.token}
          kind={seat.stage === "over" ? "" : "teal"}
          action={t.continueAs(seat.name ?? "")}
          question={seat.stage === "over" ? t.hasFinished(seat.name ?? "") : null}
          onConfirm={() => open(seat)}
        />
      ))}
      {onOther && (
        <Button kind="primary" icon="plus" text={isShared ? t.someoneElse : t.hereToPlay} onClick={onOther} />
      )}
      {teacher && (
        <ConfirmButton
          kind={isShared ? "quiet" : ""}
          icon="lock"
          action={t.runRoom}
          question={isShared ? t.onlyForHost(teacher.name ?? "") : null}
          onConfirm={() => open(teacher)}
        />
      )}
    </>
  );
}

/** A name that is taken by mistake is someone else's seat, so it is asked about. */
export function RosterChoice({ room, roster }: Pick<Preview, "room"> & { roster: RosterName[] }) {
  return (
    <>
      <h2>{t.tapYourName}</h2>
      <div class="roster-names">
        {roster.map(({ name, taken }) => (
          <ConfirmButton
            key={name}
            text={name}
            disabled={taken}
            action={t.join}
            question={t.sureName(name)}
            onConfirm={() => join(room, name)}
          />
        ))}
      </div>
      <p class="muted">{t.nameMissing}</p>
    </>
  );
}

/** The name that this browser remembers is someone else's, and stays theirs. */
export function AnotherName({ room }: Pick<Preview, "room">) {
  const [name, setName] = useState("");
  return (
    <form class="stack" onSubmit={instead(() => join(room, name.trim()))}>
      <NameField {...REAL_NAME} value={name} autofocus autocomplete="off" onInput={setName} />
      <Button type="submit" kind="primary big" text={t.join} />
    </form>
  );
}

/** A teacher cannot tell who a made-up animal is. */
export const REAL_NAME = { required: true, pattern: ".*\\S.*", placeholder: "" };
