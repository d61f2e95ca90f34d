// The check that a secret is the one that the server sealed. Plain HTTP has no `crypto.subtle`.

import { hash } from "../vendor/sha256.js";

/**
 * @param {string} salt
 * @param {string} secret
 */
export function commitmentTo(salt, secret) {
  const digest = hash(new TextEncoder().encode(`${salt}:${secret}`));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
