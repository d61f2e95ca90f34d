// Finding an opponent: everyone who waits, in one list, and two ways to be one of them.

import { useState } from "preact/hooks";
import { usePolling } from "../../net/queries";
import { create, join, quickMatch, socket } from "../../net/session";
import type { Listing, RoomsMessage } from "../../protocol";
import { seatIn } from "../../saved";
import { prefer, store } from "../../store";
import { dotted, t } from "../../text";
import { describeMatch } from "../../text/summary";
import { Avatar } from "../../ui/avatar";
import { Button, Destination } from "../../ui/buttons";
import { Waiting } from "../../ui/feedback";
import { NameField } from "../name-field";
import { formatOf, usualRounds } from "../setup/formats";
import { amongStrangers, lastMatch } from "../setup/last-choice";
import { FormatChoice } from "../setup/match-form";

const REFRESH_MS = 2000;

/** The list comes last, because it changes by itself. */
export function Lobby() {
  return (
    <>
      <NameField />
      <WaysToWait />
      <h3 class="caption">{t.waitingNow}</h3>
      <WaitingList />
    </>
  );
}

/** A choice closes the dialog, which would cover a refusal. */
function WaysToWait() {
  const match = amongStrangers(lastMatch());
  const format = formatOf(match.rules);
  const {
    game,
    rules: { language, real_words, words },
  } = match;
  const rules = { format, rounds: usualRounds(format), language: game === "hangman" ? language : undefined };
  const wish = { game, ...rules, words, real_words: real_words && true };
  const played = describeMatch({ game, rules: { ...rules, real_words } });
  const { role, chat } = store.preferences;
  return (
    <form method="dialog" class="stack tight">
      <FormatChoice match={match} onChange={({ rules }) => prefer({ format: formatOf(rules) })} />
      <Button type="submit" kind="way teal" icon="bolt" onClick={() => quickMatch(wish)}>
        <Destination title={t.wait} detail={dotted(...played, t.usualRules)} />
      </Button>
      <Button
        type="submit"
        kind="quiet"
        text={t.waitWithOwnRules}
        onClick={() => create({ ...match, role, chat, public: true })}
      />
    </form>
  );
}

function WaitingList() {
  const [after, setAfter] = useState<string | null>(null);
  const [page, setPage] = useState<RoomsMessage | null>(null);
  async function refresh() {
    const reply = await socket.request({ type: "list_rooms", format: "any", quick: true, after });
    if (reply.type === "rooms") setPage(reply);
  }
  usePolling(refresh, REFRESH_MS, [after]);
  if (!page) return <Waiting />;

  const rooms = page.rooms.filter(({ room }) => !seatIn(room));
  return (
    <form method="dialog" class="stack lobby">
      {rooms.length === 0 && <p class="muted">{t.nobodyWaits}</p>}
      {rooms.map((listing) => (
        <Row key={listing.room} listing={listing} />
      ))}
      {page.next && <Button text={t.more} onClick={() => setAfter(page.next ?? null)} />}
      {after && <Button kind="quiet" text={t.firstPage} onClick={() => setAfter(null)} />}
    </form>
  );
}

function Row({ listing }: { listing: Listing }) {
  const { room, name, role } = listing;
  return (
    <Button type="submit" kind="line" onClick={() => join(room)}>
      <Avatar person={{ player: room, name }} />
      <Destination title={name} detail={dotted(...describeMatch(listing), t.offers[role])} />
    </Button>
  );
}
