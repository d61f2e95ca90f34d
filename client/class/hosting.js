// What a host does in several requests: giving a list, opening a room with one, and moving on to the next word.

import { app, notify, until, update } from "../app.js";
import { create, socket } from "../net/session.js";
import { explain } from "../text/language.js";
import { whySkipped } from "./list/reader.js";
import { c } from "./text/phrases.js";

/** @import { Game, RequestFrame, Rules, State } from "../protocol.js" */
/** @import { Entry } from "./list/list.js" */

/** Half of the 16 KiB that a request may have. */
const PIECE_BYTES = 8192;
const SEATS = 100;

/** Whether a run of requests is under way. The states in between are not for the host to act on. */
export let busy = false;

/** Pupils wait for their teacher, and not for a made-up animal. */
export function hostName() {
  return app.preferences.name.trim() || c.teacher;
}

/**
 * Opens a party or a challenge, and gives it its list if it has one.
 * @param {Game} game
 * @param {Rules} rules
 * @param {"classic" | "challenge"} format
 * @param {Entry[]} entries
 */
export function openRoom(game, rules, format, entries) {
  // Relaxed, so that nobody claims the round from a teacher whose phone sleeps.
  const group = { ...rules, rounds: undefined, format, guessers: SEATS, relaxed: true };
  return run(
    async () =>
      (await create({ game, name: hostName(), role: "setter", rules: group, chat: false })) && setList(entries, 0),
  );
}

/**
 * Replaces a room's list from a position on. After a match, it begins the next with that list.
 * @param {State} state
 * @param {Entry[]} entries
 * @param {number} from
 */
export function giveList({ match, round }, entries, from) {
  return run(async () => (!match?.over || (await send({ type: "rematch", round }))) && setList(entries, from));
}

/**
 * Opens the next round, and starts it if its secret is there already.
 * @param {State} state
 */
export function nextWord({ phase, round }) {
  return run(async () => (phase !== "finished" || (await send({ type: "rematch", round }))) && start());
}

/**
 * @param {Entry[]} entries
 * @param {number} from
 */
async function setList(entries, from) {
  for (const secrets of pieces(entries)) {
    if (!(await send({ type: "set_list", secrets, from }))) return false;
    from += secrets.length;
  }
  // A challenge waits for nobody.
  return app.state?.rules.format !== "challenge" || start();
}

async function start() {
  const { state } = app;
  return !state?.can?.includes("start") || send({ type: "start", round: state.round });
}

/** @param {Entry[]} entries */
function* pieces(entries) {
  const rest = entries.map(({ secret, hint }) => ({ secret, hint }));
  while (rest.length > 0) {
    let bytes = 0;
    const over = rest.findIndex((entry) => (bytes += new Blob([JSON.stringify(entry)]).size) > PIECE_BYTES);
    yield rest.splice(0, over < 0 ? rest.length : Math.max(over, 1));
  }
}

/**
 * Does one run at a time, so that a second tap does nothing. Resolves to whether all of it was done.
 * @param {() => Promise<boolean>} steps
 */
async function run(steps) {
  if (busy) return false;
  busy = true;
  update({});
  const done = await steps();
  busy = false;
  update({});
  return done;
}

/**
 * Sends a request until it is answered, and waits for the state that shows it. Each of these is
 * safe to resend, and a refusal of the second copy as out of date means that the first one counted.
 * @param {RequestFrame} request
 */
async function send(request) {
  const room = app.state?.room;
  const gone = () => app.state?.room !== room;
  for (let resent = false; ; resent = true) {
    await until(() => gone() || (app.current && socket.isOpen));
    if (gone()) return false;
    const reply = await socket.request(request);
    if (reply.type === "ok") await until(() => gone() || (app.state?.seq ?? 0) >= reply.seq);
    if (reply.type !== "error") return !gone();
    if (reply.code === "offline") continue;
    if (resent && (reply.code === "stale_turn" || reply.code === "wrong_phase")) return true;
    notify(reply.entry ? c.badEntry(reply.entry, whySkipped(reply.cause)) : explain(reply.code));
    return false;
  }
}
