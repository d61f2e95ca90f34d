// Starts the page, and draws it again whenever the store changes.

import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { start } from "./net/session";
import { Page } from "./screens/page";
import { subscribe } from "./store";
import "./styles/index.css";
import { watchTurns } from "./ui/tab";
import { guardTaps } from "./ui/taps";
import { followPreferences } from "./ui/theme";

function App() {
  const [, redraw] = useState({});
  useLayoutEffect(() => subscribe(() => redraw({})), []);
  return <Page />;
}

// `supported.js` removes this element in a browser that is too old.
const root = document.querySelector("#app");
if (root) {
  followPreferences();
  start();
  guardTaps();
  watchTurns();
  root.replaceChildren();
  render(<App />, root);
}
