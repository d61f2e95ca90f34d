// The whole page: the header, the screen that fits the address and the state, and notices.

import { store } from "../store";
import { t } from "../text";
import { Icon } from "../ui/icon";
import { PuzzlePage } from "./alone/puzzle-page";
import { Planner, Projector } from "./class/lazy";
import { Header } from "./header";
import { Home } from "./home/home";
import { Invitation } from "./home/invitation";
import { Room } from "./room/room";

export function Page() {
  return (
    <>
      <Header />
      <Screen />
      <Notices />
    </>
  );
}

function Screen() {
  const { route, state } = store;
  if (!route) return <Home />;
  if (route.mode === "class") return <Planner />;
  if (route.mode === "daily") return <PuzzlePage key={route.puzzle} puzzle={route.puzzle} />;
  if (!state) return <Invitation key={route.room} {...route} />;
  if (route.mode === "projector" && state.led) return <Projector key={state.room} state={state} />;
  return <Room key={state.room} state={state} />;
}

function Notices() {
  const { offline, blocked, notice } = store;
  return (
    <div class="notices" role="alert">
      {offline && (
        <p class={blocked ? "notice blocked" : "notice offline"}>
          <Icon name="offline" /> {blocked ? t.blocked : t.reconnecting}
        </p>
      )}
      {notice && (
        <p class="notice" key={notice}>
          {notice.text}
        </p>
      )}
    </div>
  );
}
