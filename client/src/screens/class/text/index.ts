// The phrases of a teacher's screens, in the language of the page.

import { store, subscribe } from "../../../store";
import { phraseFor } from "../../../text";
import { phrases as en } from "./en";
import { phrases as es } from "./es";

const PHRASES = { es, en };

export let c = PHRASES[store.preferences.language];
subscribe(() => (c = PHRASES[store.preferences.language]));

export function whySkipped(cause: string | null | undefined) {
  return phraseFor(c.skips, cause) ?? c.skips.other;
}

export function whyUnread({ cause, failure }: { cause?: string; failure: string }) {
  return phraseFor(c.unreadable, cause) ?? failure;
}
