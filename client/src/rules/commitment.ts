// The check that a secret is the one that the server sealed. Plain HTTP has no `crypto.subtle`.

import { hash } from "fast-sha256";

export function commitmentTo(salt: string, secret: string) {
  const digest = hash(new TextEncoder().encode(`${salt}:${secret}`));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
