// The one store: all that a screen is drawn from, and all that outlives a component.

import type { Plan } from "./net/lists";
import type { Route } from "./net/route";
import type { Failure } from "./net/socket";
import type { ChatLine, Game, ListEntry, State } from "./protocol";
import { type About, type Preferences, type SavedClass, load, save } from "./saved";

const NOTICE_MS = 4500;

export interface Draft {
  word: string;
  hint: string;
  code: string;
}

/** What the page knows of its room. */
interface InRoom {
  state: State | null;
  /** When the state came, by `performance.now()`, which the device's own time does not affect. */
  stateAt: number;
  /** Whether the state came on the connection that is open now. */
  current: boolean;
  /** The commitment as first seen in this round, to hold the server to it. */
  sealed: { round: number; commitment: string } | null;
  /** The token of the seat that this tab plays. Its browser may hold others in the room. */
  token: string | null;
  invite: string;
  /** Gets a spectator into the room while it is locked. */
  pass: string;
  /** The token of a seat that came in a private link, until the person takes it. */
  offered: string | null;
  chat: ChatLine[];
  /** Guesses that the state does not show yet, oldest first. */
  pending: string[];
  /** Tries at a whole secret as they were typed, by their letters, which are all that a board keeps. */
  spellings: ReadonlyMap<string, string>;
  /** The secret that is being written. It outlives its form, which a change of rules can take away. */
  draft: Draft;
  /** The result that was on show when a newcomer sat down, until the viewer goes on. */
  keptResult: State | null;
  entering: boolean;
  /** Why the last attempt to enter the room of the address failed. */
  refusal: Failure["code"] | null;
  /** The token of the seat that turned out to be gone, with which to ask what became of it. */
  lostToken: string | null;
}

interface Store extends InRoom {
  preferences: Preferences;
  /** `null` is the first screen. */
  route: Route | null;
  about: About;
  offline: boolean;
  /** Whether the server answers requests for pages, but no socket reaches it. */
  blocked: boolean;
  /** How many connections have opened. What was asked on an earlier one may need asking again. */
  connections: number;
  notice: { text: string } | null;
  /** The list that a teacher is getting ready. A refused room or a look at another screen loses no correction. */
  plan: Plan | null;
  /** The class that the plan is for, if one was chosen. */
  plannedClass: SavedClass | null;
  /** Whether a host's run of requests is under way. The states in between are not for them to act on. */
  busy: boolean;
}

export const NO_ROOM: InRoom = {
  state: null,
  stateAt: 0,
  current: false,
  sealed: null,
  token: null,
  invite: "",
  pass: "",
  offered: null,
  chat: [],
  pending: [],
  spellings: new Map(),
  draft: { word: "", hint: "", code: "" },
  keptResult: null,
  entering: false,
  refusal: null,
  lostToken: null,
};

const DEFAULTS: Preferences = {
  language: navigator.languages.find((tag) => /^e[ns]\b/.test(tag))?.startsWith("es") ? "es" : "en",
  theme: null,
  figure: "gallows",
  showCandidates: false,
  sound: false,
  name: "",
  game: "hangman",
  format: "classic",
  rules: {},
  rounds: {},
  role: null,
  racers: 2,
  level: "normal",
  chat: true,
};

const current: Store = {
  ...NO_ROOM,
  preferences: { ...DEFAULTS, ...load("preferences") },
  route: null,
  about: load("about") ?? {},
  offline: false,
  blocked: false,
  connections: 0,
  notice: null,
  plan: null,
  plannedClass: null,
  busy: false,
};
const listeners = new Set<() => void>();

/** Anything may read it. Each `update` draws the whole page again. */
export const store: Readonly<Store> = current;

export function update(change: Partial<Store>) {
  Object.assign(current, change);
  for (const listener of listeners) listener();
}

export function subscribe(listener: () => void) {
  listeners.add(listener);
}

/** Resolves once the store passes a test. */
export function until(test: () => boolean) {
  return new Promise<void>((resolve) => {
    const check = () => {
      if (!test()) return;
      listeners.delete(check);
      resolve();
    };
    listeners.add(check);
    check();
  });
}

/** Makes a secret that was hidden the one that is being written. */
export function draftOf(game: Game, { secret, hint }: ListEntry): Draft {
  return { ...NO_ROOM.draft, ...(game === "hangman" ? { word: secret, hint: hint ?? "" } : { code: secret }) };
}

export function prefer(change: Partial<Preferences>) {
  save("preferences", { ...load("preferences"), ...change });
  update({ preferences: { ...store.preferences, ...change } });
}

/** Shows a line for a few seconds. */
export function notify(text: string) {
  const notice = { text };
  update({ notice });
  setTimeout(() => store.notice === notice && update({ notice: null }), NOTICE_MS);
}
