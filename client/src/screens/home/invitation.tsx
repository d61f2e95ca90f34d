// What the link of a room opens. It looks in first, and takes no seat until the person says so.

import { useState } from "preact/hooks";
import { openPuzzle } from "../../net/daily";
import { usePolling } from "../../net/queries";
import type { Mode, RoomRoute } from "../../net/route";
import { join, socket, visit } from "../../net/session";
import type { Reply } from "../../net/socket";
import type { Preview } from "../../protocol";
import { type Daily, dailyIn } from "../../rules/daily";
import { type WithState, ownSeat } from "../../rules/state";
import { keepSeat, seatsIn } from "../../saved";
import { store } from "../../store";
import { dotted, explain, t } from "../../text";
import { puzzleName } from "../../text/daily";
import { listAndDate } from "../../text/lists";
import { isForClass, summarize, wayToPlay } from "../../text/summary";
import { instead } from "../../ui/attributes";
import { Button } from "../../ui/buttons";
import { Problem, Waiting } from "../../ui/feedback";
import { RoomCode } from "../../ui/sharing";
import { NameField } from "../name-field";
import { AnotherName, REAL_NAME, RosterChoice, WhoIsPlaying } from "./class-entry";
import { playFriend } from "./home";
import { Logo } from "./logo";

/** A room that is shut opens by itself once the host unlocks it or a seat is free. */
const REFRESH_MS = 4000;

/** The logo is drawn while the server is asked, and stays until the room opens. */
export function Invitation(route: RoomRoute) {
  return (
    <main class="home">
      <Logo />
      {store.entering ? <Waiting text={t.entering} /> : <LookIn {...route} />}
    </main>
  );
}

function LookIn({ room, mode }: RoomRoute) {
  const [seen, setSeen] = useState<Reply | null>(null);
  const isGone = seen?.type === "error" && seen.code === "room_not_found";
  async function peek() {
    // Asking after a room that is gone counts against the address, which a whole school may share.
    if (isGone) return;
    const reply = await socket.insist({ type: "peek", room, token: store.offered ?? store.lostToken });
    if (reply.type !== "error" || reply.code !== "offline") setSeen(reply);
  }
  usePolling(peek, REFRESH_MS, [store.offered, isGone]);
  if (!seen) return <Waiting text={t.entering} />;

  return (
    <div class="card stack invitation">
      {seen.type === "error" && <Shut room={room} why={explain(seen)} advice={isGone && t.goneAdvice} />}
      {seen.type === "preview" &&
        (seen.state ? <PrivateSeat state={seen.state} /> : <Welcome preview={seen} mode={mode} />)}
      <Button kind={isGone ? "primary big" : "quiet"} text={t.goHome} onClick={() => visit(null)} />
    </div>
  );
}

function Shut({ room, why, advice }: { room: string; why: string; advice?: string | false }) {
  return (
    <>
      <h2 role="alert">{why}</h2>
      <RoomCode room={room} />
      {advice && <p class="muted">{advice}</p>}
    </>
  );
}

function Welcome({ preview, mode }: { preview: Preview; mode: Mode }) {
  const { room, players } = preview;
  const [isNewcomer, setNewcomer] = useState(false);
  const lost = store.offered ? t.seatLinkSpent : store.refusal === "bad_token" && whatBecameOfSeat(preview);
  if (players === 0 && mode === "play") return <Deserted room={room} advice={lost || t.desertedAdvice} />;
  const daily = mode === "play" && dailyIn(preview);
  if (daily) return <PuzzleOffer {...daily} />;
  const held = mode === "play" ? classSeatsIn(room) : [];
  return (
    <>
      {preview.title && <p class="list-name">{listAndDate(preview)}</p>}
      <Problem text={lost} />
      {held.length > 0 && !isNewcomer ? (
        <WhoIsPlaying held={held} onOther={preview.ended ? undefined : () => setNewcomer(true)} />
      ) : (
        <WayIn preview={preview} mode={mode} />
      )}
      {isNewcomer && <Button kind="quiet" icon="back" text={t.whoIsPlaying} onClick={() => setNewcomer(false)} />}
    </>
  );
}

function classSeatsIn(room: string) {
  return seatsIn(room).filter(({ part }) => part);
}

function WayIn({ preview, mode }: { preview: Preview; mode: Mode }) {
  const { room, locked, full, ended, roster } = preview;
  const plays = mode === "play";
  if (ended && plays) return <Shut room={room} why={t.challengeEnded} advice={t.endedAdvice} />;
  // A locked room still lists those whom its host has let come back.
  if (roster && plays) return <RosterChoice room={room} roster={roster} />;
  const advice = ended ? undefined : mode === "projector" ? t.lockedProjectorAdvice : t.lockedAdvice;
  const open = plays ? <SeatOffer preview={preview} /> : <WatchAgain room={room} mode={mode} />;
  return (
    <>
      {locked ? <Shut room={room} why={ended ? t.challengeEnded : t.errors.room_locked} advice={advice} /> : open}
      {plays && (locked || full) && <p class="muted">{t.seatElsewhere(t.moveSeat)}</p>}
    </>
  );
}

/** The address of someone's own room was passed on, where that of its puzzle was meant. */
function PuzzleOffer({ puzzle }: Daily) {
  return (
    <>
      <h2>{puzzleName(puzzle)}</h2>
      <Button kind="primary big" text={t.play} onClick={() => openPuzzle(puzzle)} />
    </>
  );
}

function Deserted({ room, advice }: { room: string; advice: string }) {
  return (
    <>
      <Shut room={room} why={t.roomDeserted} advice={advice} />
      <Button kind="primary big" icon="friends" text={t.ways.friend.title} onClick={playFriend} />
    </>
  );
}

function whatBecameOfSeat({ former_seat }: Preview) {
  if (!former_seat) return t.errors.bad_token;
  const what = former_seat.removed ? t.seatRemoved : t.seatFreed;
  return former_seat.lost_match ? `${what} ${t.matchForfeited}` : what;
}

function SeatOffer({ preview }: { preview: Preview }) {
  const { room, game, name, full } = preview;
  const watch = () => visit({ room, mode: "watch" });
  const invited = store.lostToken ? t.status.freeSeat : name ? t.invitedBy(name) : t.invited;
  return (
    <>
      <h2>{full ? t.errors.room_full : invited}</h2>
      <p>
        <b>{t.games[game]}</b>
        <br />
        <small>{dotted(wayToPlay(preview), ...summarize(preview))}</small>
      </p>
      {classSeatsIn(room).length > 0 && !full ? (
        <AnotherName room={room} />
      ) : (
        <form class="stack" onSubmit={instead(full ? watch : () => join(room))}>
          <NameField {...(isForClass(preview) && !full && REAL_NAME)} />
          <Button
            key={full}
            type="submit"
            kind="primary big"
            icon={full ? "eye" : undefined}
            text={full ? t.watch : t.join}
          />
          {!full && <Button icon="eye" text={t.watch} onClick={watch} />}
        </form>
      )}
    </>
  );
}

/** For a spectator or a projector that did not get in. */
function WatchAgain(route: RoomRoute) {
  return (
    <>
      {store.refusal === "room_full" ? <Shut room={route.room} why={t.audienceFull} /> : <RoomCode room={route.room} />}
      <Button kind="primary big" icon="eye" text={t.watch} onClick={() => visit(route)} />
    </>
  );
}

/** The seat that a private link opens. */
function PrivateSeat({ state }: WithState) {
  const { room, game } = state;
  const name = ownSeat(state)?.name ?? "";
  function take() {
    const token = store.offered ?? "";
    keepSeat({ room, game, token });
    visit({ room, mode: "play" }, token);
  }
  return (
    <>
      <h2>{t.seatOf(name)}</h2>
      <p class="muted">{t.seatOfExplained}</p>
      {seatsIn(room).some(({ game, part }) => game && !part) && <p class="problem">{t.seatReplaces}</p>}
      <Button kind="primary big" text={t.continueAs(name)} onClick={take} />
    </>
  );
}
