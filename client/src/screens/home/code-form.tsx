// Takes a room's code, an invite or a private link, typed or pasted.

import { useState } from "preact/hooks";
import { privatePartOf, roomCode } from "../../net/route";
import { offerSeat, socket, visit } from "../../net/session";
import { explain, t } from "../../text";
import { instead } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback";
import { Field } from "../../ui/fields";

/** Room for a chat message around an invite. */
const MAX_PASTED = 1000;

export function RoomCodeForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");

  async function enter() {
    const { seat } = privatePartOf(typed);
    if (seat) return offerSeat(seat);
    const room = roomCode(typed);
    if (!room) return setProblem(t.noCode);
    // A mistyped code stays in its field, to be corrected.
    const reply = await socket.insist({ type: "peek", room });
    if (reply.type === "error") setProblem(explain(reply));
    else visit({ room, mode: "play" });
  }

  return (
    <>
      <form class="row code-form" onSubmit={instead(enter)}>
        <Field
          label={t.codeOrLink}
          value={typed}
          placeholder="K7QM2X"
          required
          autofocus
          maxLength={MAX_PASTED}
          autocapitalize="characters"
          spellcheck={false}
          onInput={setTyped}
        />
        <Button type="submit" kind="primary" text={t.join} />
      </form>
      <Problem text={problem} />
    </>
  );
}
