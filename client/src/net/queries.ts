// Hooks for a screen that shows the answer to a query.

import { useEffect, useState } from "preact/hooks";
import type { RequestFrame } from "../protocol";
import { store } from "../store";
import { socket } from "./session";
import type { Reply } from "./socket";

/** The latest reply to a query about the room, which is asked again after a lost connection. */
export function useAnswer(query: RequestFrame) {
  const [reply, setReply] = useState<Reply | null>(null);
  useEffect(() => {
    if (store.current) socket.request(query).then(setReply);
  }, [JSON.stringify(query), store.current]);
  return reply;
}

/** The reply to a query that costs the server much and never changes, and a way to ask again after a failure. */
export function useCostlyAnswer(query: RequestFrame) {
  const [reply, setReply] = useState<Reply | null>(null);
  function ask() {
    setReply(null);
    socket.insist(query).then(setReply);
  }
  // One that outlasts its connection is not asked again unprompted, since it may be what held the connection up.
  useEffect(() => {
    if (store.current && !reply) ask();
  }, [store.current]);
  return [reply, ask] as const;
}

/** Looks now, whenever the connection or the person comes back, and again after each pause while the page shows. */
export function usePolling(look: (isWanted: () => boolean) => Promise<unknown>, pause: number, inputs: unknown[]) {
  useEffect(() => {
    let [wanted, busy] = [true, false];
    async function lookOnce() {
      if (busy) return;
      busy = true;
      await look(() => wanted);
      busy = false;
    }
    const lookIfShown = () => document.hidden || lookOnce();
    const timer = setInterval(lookIfShown, pause);
    document.addEventListener("visibilitychange", lookIfShown);
    lookOnce();
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookIfShown);
    };
  }, [store.connections, ...inputs]);
}
