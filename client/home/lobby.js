// Finding an opponent: a quick match, or one of the public rooms.

import { join, quickMatch, socket } from "../net/session.js";
import { summarize } from "../rules/summary.js";
import { seatIn } from "../saved.js";
import { t } from "../text/language.js";
import { Avatar } from "../ui/avatar.js";
import { Button, Dialog, Waiting } from "../ui/controls.js";
import { h, html } from "../ui/html.js";
import { useState } from "../vendor/hooks.js";
import { usualRounds } from "./match-form.js";
import { Way, useLookout } from "./parts.js";

/** @import { Game, Language, Listing } from "../protocol.js" */
/** @import { MatchFormat } from "./match-form.js" */

const REFRESH_MS = 2000;

/** @param {{ game: Game, format: MatchFormat, language?: Language | null, onClose: () => void }} props */
export function Lobby({ game, format, language, onClose }) {
  const [after, setAfter] = useState(/** @type {string | null} */ (null));
  const [page, setPage] = useState(/** @type {{ rooms: Listing[], next?: string | null } | null} */ (null));
  async function refresh() {
    const reply = await socket.request({ type: "list_rooms", game, format: "any", after });
    if (reply.type === "rooms") setPage(reply);
  }
  useLookout(refresh, REFRESH_MS, [game, after]);

  const rooms = page?.rooms.filter(({ room }) => !seatIn(room));
  // The dialog closes on a choice, because it would cover a refusal.
  return h(
    Dialog,
    { title: t.ways.opponent[0] ?? "", kind: "anchored lobby", onClose },
    html`<form method="dialog" class="stack">
      ${h(Way, {
        type: "submit",
        kind: "way teal",
        icon: "bolt",
        words: [t.quickMatch, `${t.games[game]} · ${t.formats[format]}`],
        onClick: () => quickMatch({ game, language, format, rounds: usualRounds(format) }),
      })}
      <h3 class="caption">${t.publicRooms}</h3>
      ${!rooms && h(Waiting, {})}
      ${rooms?.length === 0 && html`<p class="muted">${t.noPublicRooms}</p>`}
      ${rooms?.map((listing) => h(PublicRoom, { key: listing.room, listing }))}
      ${page?.next && h(Button, { onClick: () => setAfter(page.next ?? null) }, t.more)}
      ${after && h(Button, { kind: "quiet", onClick: () => setAfter(null) }, t.firstPage)}
    </form>`,
  );
}

/** @param {{ listing: Listing }} props */
function PublicRoom({ listing: { room, name, rules, role, game } }) {
  // In the other formats everyone does the same.
  const offer = rules.format ? t.formats[rules.format] : t.offers[role];
  return h(Way, {
    type: "submit",
    kind: "line",
    picture: h(Avatar, { person: { player: room, name } }),
    words: [name, [offer, ...summarize(game, { ...rules, format: undefined })].join(" · ")],
    onClick: () => join(room),
  });
}
