// A teacher's screens, fetched when one is first drawn. The rest of the page imports only this.

import type { FunctionComponent } from "preact";
import { reloadWhenOnline } from "../../net/reload";
import { update } from "../../store";
import { Waiting } from "../../ui/feedback";

type Screens = typeof import("./screens");

let screens: Screens | undefined;
let fetching: Promise<unknown> | undefined;

async function fetchScreens() {
  [screens] = await Promise.all([import("./screens"), fetchStyles()]);
  update({});
}

/** The page names the file, whose name has a hash of its content. */
function fetchStyles() {
  const href = document.querySelector<HTMLMetaElement>("meta[name=class-styles]")?.content;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

function lazy<Props extends object>(pick: (screens: Screens) => FunctionComponent<Props>) {
  return function Lazy(props: Props) {
    fetching ??= fetchScreens().catch(reloadWhenOnline);
    const Screen = screens && pick(screens);
    return Screen ? <Screen {...props} /> : <Waiting />;
  };
}

export const Planner = lazy((screens) => screens.Planner);
export const HostPanel = lazy((screens) => screens.HostPanel);
export const HostLeaving = lazy((screens) => screens.HostLeaving);
export const HostTools = lazy((screens) => screens.HostTools);
export const Projector = lazy((screens) => screens.Projector);
