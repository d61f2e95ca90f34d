// What a host opens beside the game: the projector, the report and the room's list.

import { app } from "../../app.js";
import { Icon } from "../../art/icons.js";
import { projectorLink } from "../../net/route.js";
import { ShareLink } from "../../room/invite.js";
import { can } from "../../rules/round.js";
import { Button, Dialog } from "../../ui/controls.js";
import { h, html } from "../../ui/html.js";
import { useState } from "../../vendor/hooks.js";
import { shortAddress } from "../address.js";
import { keep } from "../list/shelf.js";
import { openPlanner } from "../planner.js";
import { Report } from "../report/report.js";
import { c } from "../text/phrases.js";
import { RoomList } from "./room-list.js";

/** @import { State } from "../../protocol.js" */
/** @import { List } from "../list/list.js" */

/** Which tool is open. A screen that opens one by a button of its own shares this with `HostTools`. */
export function useOpener() {
  const [opened, open] = useState(/** @type {"projector" | "report" | "list" | null} */ (null));
  return { opened, open };
}

/** @param {{ state: State, opener?: ReturnType<typeof useOpener> }} props */
export function HostTools({ state, opener }) {
  const own = useOpener();
  const { opened, open } = opener ?? own;
  const [practice, setPractice] = useState(/** @type {List | null} */ (null));
  const { phase, match, rules, round, you } = state;
  const challenge = rules.format === "challenge";
  const listing = you.role === "setter" && (!challenge || phase === "waiting");
  const begun = challenge ? phase !== "waiting" : round > 1 || phase !== "waiting";
  /** @param {typeof opened} tool */
  const closing = (tool) => () => open((now) => (now === tool ? null : now));

  /**
   * A class that has finished is still here to play it. Any other needs a room of its own.
   * @param {List} list
   */
  function practise(list) {
    if (!listing || !match?.over) return openPlanner({ list, rules });
    keep(list);
    setPractice(list);
    open("list");
  }

  function openList() {
    setPractice(null);
    open("list");
  }

  const listable = can(state, "set_list") || Boolean(match?.over);
  return html`<div class="host-tools">
    ${h(Button, { icon: "screen", onClick: () => open("projector") }, c.projector)}
    ${h(Button, { icon: "table", disabled: !begun, onClick: () => open("report") }, c.report)}
    ${listing && h(Button, { icon: "list", disabled: !listable, onClick: openList }, c.list)}
    ${opened === "projector" && h(ProjectorHelp, { state, onClose: closing("projector") })}
    ${opened === "report" && h(Report, { state, onPractise: practise, onClose: closing("report") })}
    ${opened === "list" && h(RoomList, { state, offered: practice, onClose: closing("list") })}
  </div>`;
}

/** @param {{ state: State, onClose: () => void }} props */
function ProjectorHelp({ state: { room, locked }, onClose }) {
  return h(
    Dialog,
    { title: c.projector, onClose },
    html`<a class="button primary big" href=${projectorLink(room, app.pass)} target="_blank" onClick=${onClose}>${h(Icon, { name: "screen" })}${c.openHere}</a>
      <h3>${c.otherComputer}</h3>
      <p class="muted">${locked ? c.lockedProjector : c.typeAddress}</p>
      ${!locked && html`<p class="typed-address" translate=${false}>${shortAddress(app.invite)}/?tv=${room}</p>`}
      ${!locked && html`<p class="muted">${c.orSendLink}</p>`}
      ${h(ShareLink, { url: projectorLink(room, app.pass, app.invite), label: c.projectorLink })}`,
  );
}
