// The phrases of the language that the player has chosen.

import type { Failure } from "../net/socket";
import { store, subscribe } from "../store";
import { alone as aloneEn } from "./en/alone";
import { analysis as analysisEn } from "./en/analysis";
import { classes as classesEn } from "./en/classes";
import { home as homeEn } from "./en/home";
import { match as matchEn } from "./en/match";
import { room as roomEn } from "./en/room";
import { alone as aloneEs } from "./es/alone";
import { analysis as analysisEs } from "./es/analysis";
import { classes as classesEs } from "./es/classes";
import { home as homeEs } from "./es/home";
import { match as matchEs } from "./es/match";
import { room as roomEs } from "./es/room";

const PHRASES = {
  es: { ...homeEs, ...roomEs, ...matchEs, ...analysisEs, ...aloneEs, ...classesEs },
  en: { ...homeEn, ...roomEn, ...matchEn, ...analysisEn, ...aloneEn, ...classesEn },
};

export let t = PHRASES[store.preferences.language];
subscribe(() => (t = PHRASES[store.preferences.language]));

/** The phrase for a word of the protocol. A later server may send one that this page does not know. */
export function phraseFor(phrases: Record<string, string>, word: string | null | undefined) {
  return word ? phrases[word] : undefined;
}

/** Why a request failed. */
export function explain({ code, cause, retry_in_ms }: Omit<Failure, "type">) {
  if (retry_in_ms) return t.retryIn(Math.ceil(retry_in_ms / 1000));
  if (code === "offline" && store.blocked) return t.blocked;
  return phraseFor(t.causes, cause) ?? t.errors[code] ?? t.errors.bad_request;
}

/** The keys of a table of phrases with their phrases, as a menu takes them. */
export function choicesOf<Key extends string>(phrases: Record<Key, string>) {
  return Object.entries(phrases) as [Key, string][];
}

/** Joins the parts of a line that apply. */
export function dotted(...parts: unknown[]) {
  return parts.filter(Boolean).join(" · ");
}
