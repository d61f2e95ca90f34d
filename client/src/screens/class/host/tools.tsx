// What a host opens beside the game: the projector, the report, the room's list and its roster.

import { useState } from "preact/hooks";
import type { List } from "../../../net/lists";
import { projectorLink, shortAddress } from "../../../net/route";
import { type WithState, can } from "../../../rules/state";
import { notify, store } from "../../../store";
import { Button } from "../../../ui/buttons";
import { DialogButton } from "../../../ui/dialogs";
import { Icon } from "../../../ui/icon";
import { ShareLink } from "../../../ui/sharing";
import { keep } from "../list/saved-lists";
import { openPlanner } from "../planner";
import { Report } from "../report/report";
import { RoomRoster } from "../roster/room-roster";
import { c } from "../text";
import { RoomList } from "./room-list";

type Tool = "report" | "list";

/** Which tool is open. A screen that opens one by a button of its own shares this with `HostTools`. */
export function useTool() {
  const [opened, open] = useState<Tool | null>(null);
  // One may close only after it has opened the other.
  const close = (tool: Tool) => open((now) => (now === tool ? null : now));
  return { opened, open, close };
}

export function HostTools({ state, tool }: WithState & { tool?: ReturnType<typeof useTool> }) {
  const own = useTool();
  const { opened, open, close } = tool ?? own;
  const [offered, setOffered] = useState<List | null>(null);
  const { phase, match, rules, round, you, own_pace } = state;
  const hasList = you.role === "setter" && (!own_pace || phase === "waiting");
  const hasBegun = phase !== "waiting" || (!own_pace && round > 1);

  function openList(list: List | null) {
    setOffered(list);
    open("list");
  }

  /** A class that plays together is still here to play it. Any other needs a room of its own. */
  function practise(list: List) {
    if (!hasList) return openPlanner({ list, rules });
    keep(list);
    openList(list);
    if (phase === "guessing") notify(c.afterThisRound);
  }

  return (
    <div class="host-tools">
      <DialogButton
        icon="screen"
        text={c.projector}
        heading={c.projector}
        content={(close) => <ProjectorHelp state={state} onOpen={close} />}
      />
      <Button icon="table" text={c.report} disabled={!hasBegun} onClick={() => open("report")} />
      {hasList && (
        <Button
          icon="list"
          text={c.list}
          disabled={!can(state, "set_list") && !match?.over}
          onClick={() => openList(null)}
        />
      )}
      {you.role === "setter" && (
        <DialogButton icon="friends" text={c.roster} heading={c.roster} content={() => <RoomRoster state={state} />} />
      )}
      {opened === "report" && <Report state={state} onPractise={practise} onClose={() => close("report")} />}
      {opened === "list" && phase !== "guessing" && (
        <RoomList state={state} offered={offered} onClose={() => close("list")} />
      )}
    </div>
  );
}

function ProjectorHelp({ state: { room, locked }, onOpen }: WithState & { onOpen: () => void }) {
  const { pass, invite } = store;
  return (
    <>
      <a class="button primary big" href={projectorLink(room, pass)} target="_blank" onClick={() => setTimeout(onOpen)}>
        <Icon name="screen" />
        {c.openHere}
      </a>
      <h3>{c.otherComputer}</h3>
      <p class="muted">{locked ? c.lockedProjector : c.typeAddress}</p>
      {!locked && (
        <>
          <p class="typed-address" translate={false}>{`${shortAddress(invite)}/?tv=${room}`}</p>
          <p class="muted">{c.orSendLink}</p>
        </>
      )}
      <ShareLink url={projectorLink(room, pass, invite)} label={c.projectorLink} />
    </>
  );
}
