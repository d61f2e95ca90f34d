// Starts the client, and draws the screen that fits its state.

import { app, onChange } from "./app.js";
import { Door } from "./home/door.js";
import { Home } from "./home/home.js";
import { start } from "./net/session.js";
import { Projector } from "./room/projector.js";
import { Room } from "./room/room.js";
import { isParty } from "./rules/round.js";
import { t, setLanguage } from "./text/language.js";
import { Header, Notices, isDark, systemDark } from "./ui/frame.js";
import { html } from "./ui/html.js";
import { useLayoutEffect, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

function Screen() {
  const { route, state } = app;
  if (!route) return html`<${Home} />`;
  if (!state) return html`<${Door} key=${route.room} room=${route.room} />`;
  const View = route.mode === "projector" && isParty(state) ? Projector : Room;
  return html`<${View} key=${state.room} state=${state} />`;
}

function App() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    onChange(() => redraw({}));
    systemDark.addEventListener("change", () => redraw({}));
  }, []);
  const { preferences, state } = app;
  document.documentElement.lang = preferences.language;
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  document.title = state ? `${t.games[state.game]} · ${state.room} · Adivina` : "Adivina";
  return html`<${Header} /><${Screen} /><${Notices} />`;
}

setLanguage(app.preferences.language).then(() => {
  start();
  render(html`<${App} />`, document.querySelector("#app") ?? document.body);
});
