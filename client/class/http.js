// The server's routes for lists and reports.

import { explain } from "../text/language.js";

/** Long enough for 4 MiB to go up a school's Wi-Fi. */
const PATIENCE_MS = 60_000;

/**
 * Resolves to the server's whole answer, or to `null` if none came.
 * @param {string} route
 * @param {RequestInit} [request]
 */
export async function call(route, request) {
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

/** @typedef {Awaited<ReturnType<typeof call>>} Answer */

/**
 * `null` for anything but JSON, such as a proxy's error page.
 * @param {Answer} answer
 */
export async function jsonOf(answer) {
  try {
    return JSON.parse((await answer?.body.text()) ?? "");
  } catch {
    return null;
  }
}

/**
 * Why a call failed, when its answer names no cause of its own.
 * @param {Answer} answer
 */
export function failureOf(answer) {
  if (!answer) return explain("offline");
  return explain(answer.status === 429 ? "rate_limited" : answer.status >= 500 ? "unavailable" : "bad_request");
}
