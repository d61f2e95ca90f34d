// The two ways to send a request in a room: once, or until it is answered.

import type { RequestFrame, State } from "../protocol";
import { notify, store, until } from "../store";
import { explain } from "../text";
import { socket } from "./session";
import type { Failure, Reply } from "./socket";

/** `dropped` means that it no longer made sense, or that the page has left the room. */
export type Delivery = "done" | "dropped" | Failure;

/** Says what to send, or that nothing need be. `isResend` means that an earlier copy may have counted. */
export type Attempt = (state: State, isResend: boolean) => RequestFrame | "done" | "dropped";

/** The requests that await a reply, by their text. */
const underWay = new Map<string, Promise<Reply>>();
/** Each delivery waits for the one before, since a guess must carry the turn that follows it. */
let lastDelivery: Promise<unknown> = Promise.resolve();

/** Sends a request once, unless the same one is under way: on a slow network, people tap again. */
export function send(request: RequestFrame) {
  const key = JSON.stringify(request);
  const reply = underWay.get(key) ?? socket.request(request).finally(() => underWay.delete(key));
  underWay.set(key, reply);
  return reply;
}

/** Sends a request once, and resolves to whether it was done. If not, the player is told why. */
export async function act(request: RequestFrame) {
  const reply = await send(request);
  return tell(reply.type === "error" ? reply : "done");
}

/** Tells the player of a failure, and says whether the request was done. */
export function tell(delivery: Delivery) {
  if (typeof delivery === "object") notify(explain(delivery));
  return delivery === "done";
}

export function isLive() {
  return store.current && socket.isOpen;
}

/** Sends a request on each new connection until it is answered, and waits until the page shows its effect. */
export function deliver(attempt: Attempt): Promise<Delivery> {
  const room = store.state?.room;
  const hasLeft = () => store.state?.room !== room;
  const shows = (seq: number) => (store.state?.seq ?? 0) >= seq || store.chat.some((line) => line.seq === seq);

  async function run() {
    for (let isResend = false; ; isResend = true) {
      await until(() => hasLeft() || isLive());
      // The chat's last lines come with the state, and so before the answer to this.
      if (isResend && !hasLeft() && (await socket.request({ type: "ping" })).type !== "pong") continue;
      if (!store.state || hasLeft()) return "dropped";
      const request = attempt(store.state, isResend);
      if (typeof request === "string") return request;
      const reply = await socket.request(request);
      if (reply.type === "ok") await until(() => hasLeft() || shows(reply.seq));
      if (reply.type !== "error") return hasLeft() ? "dropped" : "done";
      // A second copy is refused as out of date if the first one counted.
      if (isResend && (reply.code === "stale_turn" || reply.code === "wrong_phase")) return "done";
      if (reply.code !== "offline") return reply;
    }
  }
  const delivery = lastDelivery.then(run);
  lastDelivery = delivery;
  return delivery;
}
