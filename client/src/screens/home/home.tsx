// The first screen: your games, then a game with its puzzle of the day, and then whom to play.

import { create, visit } from "../../net/session";
import { prefer, store } from "../../store";
import { t } from "../../text";
import { Button, Destination } from "../../ui/buttons";
import { DialogButton } from "../../ui/dialogs";
import { PuzzleButtons } from "../alone/puzzle-buttons";
import { GameChoice } from "../setup/game-choice";
import { amongFriends, lastMatch } from "../setup/last-choice";
import { RoomCodeForm } from "./code-form";
import { Computer } from "./computer";
import { Lobby } from "./lobby";
import { Logo } from "./logo";
import { YourGames } from "./your-games";

export function Home() {
  return (
    <main class="home first" aria-busy={store.entering}>
      <Logo />
      <YourGames />
      <section class="stack tight">
        <h2 class="caption">{t.pickGame}</h2>
        <GameChoice {...lastMatch()} onChange={(game) => prefer({ game })} />
        <PuzzleButtons />
      </section>
      <section class="stack tight">
        <h2 class="caption">{t.pickCompany}</h2>
        <Ways />
      </section>
    </main>
  );
}

function Ways() {
  const { friend, computer, opponent, group } = t.ways;
  return (
    <div class="stack">
      <Button kind="way primary" icon="friends" onClick={playFriend}>
        <Destination {...friend} />
      </Button>
      <DialogButton kind="way gold" icon="robot" heading={computer.title} content={() => <Computer />}>
        <Destination {...computer} />
      </DialogButton>
      {!store.about.public_rooms_off && (
        <DialogButton kind="way teal" icon="search" heading={opponent.title} content={() => <Lobby />}>
          <Destination {...opponent} />
        </DialogButton>
      )}
      <Button kind="way" icon="list" onClick={() => visit({ mode: "class" })}>
        <Destination {...group} />
      </Button>
      <DialogButton kind="quiet" text={t.haveCode} heading={t.haveCode} content={() => <RoomCodeForm />} />
    </div>
  );
}

export function playFriend() {
  const { role, chat } = store.preferences;
  create({ ...amongFriends(lastMatch()), role, chat });
}
