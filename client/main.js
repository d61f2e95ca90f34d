// Starts the client, and draws the screen that fits its state.

import { app, onChange } from "./app.js";
import { Planner, Projector } from "./class/lazy.js";
import { Door } from "./home/door.js";
import { Home } from "./home/home.js";
import { lazy } from "./lazy.js";
import { takePrivatePart } from "./net/route.js";
import { start } from "./net/session.js";
import { watchTurns } from "./tab.js";
import { setLanguage } from "./text/language.js";
import { Header, Notices, isDark, systemDark } from "./ui/frame.js";
import { h } from "./ui/html.js";
import { guardTaps } from "./ui/taps.js";
import { useLayoutEffect, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

const Room = lazy(async () => (await import("./room/room.js")).Room, "styles/room.css", "styles/games.css");

function Screen() {
  const { route, state } = app;
  if (!route) return h(Home, {});
  if (route.mode === "class") return h(Planner, {});
  if (!state) return h(Door, { key: route.room, room: route.room, mode: route.mode });
  return h(route.mode === "projector" && state.led ? Projector : Room, { key: state.room, state });
}

function App() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    onChange(() => redraw({}));
    systemDark.addEventListener("change", () => redraw({}));
  }, []);
  document.documentElement.lang = app.preferences.language;
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  return [h(Header, {}), h(Screen, {}), h(Notices, {})];
}

/** @param {Element} root */
async function run(root) {
  const privatePart = takePrivatePart();
  await setLanguage(app.preferences.language);
  start(privatePart);
  guardTaps();
  watchTurns();
  // A room's code is fetched at the first sign that it will be wanted, so that it is there in time.
  onChange(() => app.entering && Room.preload());
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, Room.preload, { once: true });
  root.replaceChildren();
  render(h(App, {}), root);
}

// In a browser that is too old, `supported.js` has taken it away.
const root = document.querySelector("#app");
if (root) run(root);
