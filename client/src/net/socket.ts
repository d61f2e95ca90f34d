// A WebSocket that pairs replies with requests, notices when it is dead, and reconnects.

import type { ErrorCode, ErrorMessage, MessageFrame, RequestFrame } from "../protocol";

/** A refusal, or what the socket says in place of one. After `offline`, the request may or may not have counted. */
export interface Failure extends Omit<ErrorMessage, "code" | "message"> {
  code: ErrorCode | "offline" | "too_large";
}

export type Reply = Exclude<MessageFrame, ErrorMessage> | Failure;

interface Listener {
  open(): void;
  /** `hadOpened` is false if the handshake failed. `isSentBack` means that the server asked for a new connection. */
  lost(hadOpened: boolean, isSentBack: boolean): void;
  message(message: MessageFrame): void;
}

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 8000;
/** A connection that lasted this long was sound, so the back-off starts over. */
const STABLE_MS = 5000;
/** A page cannot see the server's pings, so it sends its own. */
const PING_EVERY_MS = 15000;
const PATIENCE_MS = 10000;
/** After sleep the socket is likely dead, and the player is looking. */
const WAKING_PATIENCE_MS = 3000;
/** A longer wait is not sat out in silence: the refusal goes to whoever asked. */
const MAX_QUIET_WAIT_MS = 2000;
const CLOSE_TOO_LARGE = 1009;
const CLOSE_COME_BACK = 1012;

const OFFLINE: Failure = { type: "error", code: "offline" };

/** How long to wait before a retry. The jitter spreads out the clients of a restarted server. */
export function backOff(failures: number) {
  return Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

export function pause(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export class Socket {
  #socket: WebSocket | null = null;
  #waiting = new Map<unknown, { size: number; settle: (reply: Reply) => void }>();
  #nextId = 1;
  #failures = 0;
  #openedAt = Infinity;
  /** Runs out on a handshake that hangs, or at the end of a back-off. */
  #timer = 0;
  #dialled = "";
  /** Off for the try after a handshake that hangs, since a balancer may keep the room on a frozen node. */
  #namesRoom = true;
  #url: () => string;
  #on: Listener;

  /** `url` says where the next connection goes. */
  constructor(url: () => string, on: Listener) {
    this.#url = url;
    this.#on = on;
    setInterval(() => this.request({ type: "ping" }), PING_EVERY_MS);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Whether the last connection was made to where the next would be. */
  get isUpToDate() {
    return this.#dialled === this.#url();
  }

  /** Opens a new connection, in place of any other. */
  connect() {
    this.#close();
    this.#dialled = this.#url();
    try {
      this.#socket = new WebSocket(this.#namesRoom ? this.#dialled : this.#dialled.replace(/\?.*/, ""));
    } catch {
      // Safari throws for an address that a policy forbids, where others close the socket.
      return this.retry();
    }
    this.#timer = setTimeout(() => {
      this.#namesRoom = !this.#namesRoom;
      this.retry();
    }, PATIENCE_MS);
    this.#socket.onopen = () => {
      clearTimeout(this.#timer);
      this.#namesRoom = true;
      this.#openedAt = performance.now();
      this.#on.open();
    };
    this.#socket.onmessage = ({ data }) => {
      const message: MessageFrame = JSON.parse(data);
      (this.#waiting.get(message.id)?.settle ?? this.#on.message)(message);
    };
    this.#socket.onclose = ({ code }) => {
      // The server does not say which request it hung up on, but sending the largest again would only repeat this.
      const [largest] = [...this.#waiting.values()].sort((a, b) => b.size - a.size);
      if (code === CLOSE_TOO_LARGE) largest?.settle({ type: "error", code: "too_large" });
      this.retry(0, code === CLOSE_COME_BACK);
    };
  }

  /** Gives up on this connection, and opens another after a back-off and any wait that the server asked for. */
  retry(wait = 0, isSentBack = false) {
    const age = performance.now() - this.#openedAt;
    if (age > STABLE_MS) this.#failures = 0;
    this.#close();
    this.#timer = setTimeout(() => this.connect(), wait + backOff(this.#failures++));
    this.#on.lost(age >= 0, isSentBack);
  }

  /** Finds out quickly whether the connection outlived a sleep or a change of network. */
  wake() {
    if (this.#socket) this.request({ type: "ping" }, WAKING_PATIENCE_MS);
    else this.connect();
  }

  async request(request: RequestFrame, patience = PATIENCE_MS): Promise<Reply> {
    if (!this.isOpen) return OFFLINE;
    const id = this.#nextId++;
    const text = JSON.stringify({ ...request, id });
    this.#socket?.send(text);
    return new Promise((resolve) => {
      const deadline = setTimeout(() => this.retry(), patience);
      const settle = (reply: Reply) => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        resolve(reply);
      };
      this.#waiting.set(id, { size: text.length, settle });
    });
  }

  /** As `request`, but if the server says to try again in a moment, it does so once. */
  async insist(request: RequestFrame) {
    const socket = this.#socket;
    const reply = await this.request(request);
    const wait = reply.type === "error" && reply.retry_in_ms;
    if (!wait || wait > MAX_QUIET_WAIT_MS) return reply;
    await pause(wait);
    return this.#socket === socket ? this.request(request) : OFFLINE;
  }

  /** Does not wait for the close event, which a dead socket can take minutes to fire. */
  #close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
    this.#socket = null;
    this.#openedAt = Infinity;
    for (const { settle } of this.#waiting.values()) settle(OFFLINE);
  }
}
