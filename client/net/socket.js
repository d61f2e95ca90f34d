// A WebSocket that pairs replies with requests, notices when it is dead, and reconnects.

/** @import { ErrorCode, MessageFrame, RequestFrame } from "../protocol.js" */
/** @typedef {ErrorCode | "offline"} Failure */
/** @typedef {MessageFrame | { type: "error", code: "offline" }} Reply */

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

/** @type {Reply} */
const OFFLINE = { type: "error", code: "offline" };

/**
 * How long to wait before a retry. The jitter spreads out the clients of a restarted server.
 * @param {number} failures
 */
export function backOff(failures) {
  return Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<unknown, (reply: Reply) => void>} */
  #waiting = new Map();
  #nextId = 1;
  #failures = 0;
  #openedAt = Infinity;
  /** Runs out on a handshake that hangs, or at the end of a back-off. */
  #timer = 0;
  #dialled = "";
  /** Off for the try after a handshake that hangs, since a balancer may keep the room on a frozen node. */
  #namesRoom = true;
  #url;
  #on;

  /**
   * @param {() => string} url Where the next connection goes.
   * @param {{ open(): void, lost(): void, message(message: MessageFrame): void }} on
   */
  constructor(url, on) {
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
    const socket = this.#socket;
    this.#timer = setTimeout(() => {
      this.#namesRoom = !this.#namesRoom;
      this.retry();
    }, PATIENCE_MS);
    socket.onclose = () => this.retry();
    socket.onopen = () => {
      clearTimeout(this.#timer);
      this.#namesRoom = true;
      this.#openedAt = performance.now();
      this.#on.open();
    };
    socket.onmessage = ({ data }) => {
      const message = /** @type {MessageFrame} */ (JSON.parse(data));
      (this.#waiting.get(message.id) ?? this.#on.message)(message);
    };
  }

  /** Gives up on this connection, and opens another after a back-off and any wait that the server asked for. */
  retry(wait = 0) {
    if (performance.now() - this.#openedAt > STABLE_MS) this.#failures = 0;
    this.#close();
    this.#timer = setTimeout(() => this.connect(), wait + backOff(this.#failures++));
    this.#on.lost();
  }

  /** Finds out quickly whether the connection outlived a sleep or a change of network. */
  wake() {
    if (this.#socket) this.request({ type: "ping" }, WAKING_PATIENCE_MS);
    else this.connect();
  }

  /**
   * Resolves to the reply, or to the error `offline`, after which the outcome is unknown.
   * @param {RequestFrame} request
   * @returns {Promise<Reply>}
   */
  request(request, patience = PATIENCE_MS) {
    if (!this.isOpen) return Promise.resolve(OFFLINE);
    const id = this.#nextId++;
    this.#socket?.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => {
      const deadline = setTimeout(() => this.retry(), patience);
      this.#waiting.set(id, (reply) => {
        clearTimeout(deadline);
        this.#waiting.delete(id);
        resolve(reply);
      });
    });
  }

  /**
   * As `request`, but if the server says to try again in a moment, it does so once.
   * @param {RequestFrame} request
   */
  async insist(request) {
    const socket = this.#socket;
    const reply = await this.request(request);
    const wait = "retry_in_ms" in reply && reply.retry_in_ms;
    if (!wait || wait > MAX_QUIET_WAIT_MS) return reply;
    await new Promise((resolve) => setTimeout(resolve, wait));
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
    for (const settle of this.#waiting.values()) settle(OFFLINE);
  }
}
