// Requests over HTTP, for what does not go through the socket.

import { store } from "../store";
import { explain, t } from "../text";

/** `null` if no answer came. */
export type HttpReply = { ok: boolean; status: number; body: Blob } | null;

/** Long enough for 4 MiB to go up a school's Wi-Fi. */
const PATIENCE_MS = 60_000;
const TOO_LARGE = 413;
const TOO_MANY = 429;

export async function call(route: string, request?: RequestInit): Promise<HttpReply> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(route, { ...request, signal: patience.signal });
    return { ok: response.ok, status: response.status, body: await response.blob() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export async function isServerUp() {
  return Boolean((await call("./", { method: "HEAD", cache: "no-store" }))?.ok);
}

/** Empty for anything but JSON, such as a proxy's error page. */
export async function jsonOf<Fields>(answer: HttpReply): Promise<Partial<Fields>> {
  try {
    return JSON.parse((await answer?.body.text()) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** Why a call failed, when its answer names no cause of its own. */
export function failureOf(answer: HttpReply) {
  if (!answer) return explain({ code: "offline" });
  if (answer.status === TOO_LARGE) return t.errors.upload_refused;
  return t.errors[answer.status === TOO_MANY ? "rate_limited" : answer.status >= 500 ? "unavailable" : "bad_request"];
}

/** A proxy may hang up on a large upload before the browser has read why. The socket shows that the network is there. */
export function uploadFailureOf(answer: HttpReply) {
  return answer || store.offline ? failureOf(answer) : t.errors.upload_lost;
}
