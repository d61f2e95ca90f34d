// Finding an opponent: a quick match, or one of the public rooms.

import { app } from "../app.js";
import { Icon } from "../art/icons.js";
import { join, quickMatch, socket } from "../net/session.js";
import { Avatar } from "../room/people.js";
import { summarize } from "../room/rules.js";
import { seatIn } from "../saved.js";
import { t } from "../text/language.js";
import { Button, Dialog, Waiting } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** @import { Game, Language, Listing } from "../protocol.js" */

const REFRESH_MS = 2000;

/** @param {{ game: Game, language?: Language, onClose: () => void }} props */
export function Lobby({ game, language, onClose }) {
  const [after, setAfter] = useState(/** @type {string | null} */ (null));
  const [page, setPage] = useState(/** @type {{ rooms: Listing[], next?: string | null } | null} */ (null));
  useEffect(() => {
    async function refresh() {
      const reply = await socket.request({ type: "list_rooms", game, after });
      if (reply.type === "rooms") setPage(reply);
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [game, after, app.offline]);

  const rooms = page?.rooms.filter(({ room }) => !seatIn(room));
  // The dialog closes on a choice, because it would cover a refusal.
  return html`<${Dialog} title=${t.ways.opponent[0]} onClose=${onClose}>
    <form method="dialog" class="stack">
      <${Button} type="submit" kind="way teal" icon="bolt" onClick=${() => quickMatch(game, language)}>
        <span><b>${t.quickMatch}</b> <small>${t.games[game]}</small></span><${Icon} name="next" />
      <//>
      <h3 class="caption">${t.publicRooms}</h3>
      ${!rooms && html`<${Waiting} />`}
      ${rooms?.length === 0 && html`<p class="muted">${t.noPublicRooms}</p>`}
      ${rooms?.map((listing) => html`<${PublicRoom} key=${listing.room} listing=${listing} />`)}
      ${page?.next && html`<${Button} onClick=${() => setAfter(page.next ?? null)}>${t.more}<//>`}
      ${after && html`<${Button} kind="quiet" onClick=${() => setAfter(null)}>${t.firstPage}<//>`}
    </form>
  <//>`;
}

/** @param {{ listing: Listing }} props */
function PublicRoom({ listing: { room, name, rules, role, game } }) {
  return html`<${Button} type="submit" kind="line" onClick=${() => join(room)}>
    <${Avatar} person=${{ player: room, name }} />
    <span>
      <b>${name}</b> <small>${[t.offers[role], ...summarize(game, rules)].join(" · ")}</small>
    </span>
    <${Icon} name="next" />
  <//>`;
}
