// The server's routes for word lists and spreadsheets.

import type { Language, Rules } from "../protocol";
import type { ListEntry, SavedList, Warning } from "../saved";
import { call, failureOf, jsonOf, uploadFailureOf } from "./http";

/** The parts of a layout that the person chose. The server guesses the rest. */
export type Query = Record<string, string>;

export interface Skipped {
  line: number;
  text: string;
  cause: string;
  secret?: string;
  hint?: string;
}

/** How the server understood a file or a paste. */
export interface Reading {
  source: Blob;
  language: Language;
  query: Query;
  layout: { separator?: string; header: number; secret: number; hint?: number; across?: boolean; sheet?: number };
  columns: { name?: string; samples: string[] }[];
  sheets?: string[];
  skipped: Skipped[];
  more_skipped?: number;
  warnings: (Warning & { line?: number })[];
  /** The entries of earlier layouts that this one does not read, so that going back finds them ticked as they were. */
  setAside?: ListEntry[];
}

/** Why nothing was read. */
export interface Unread {
  /** In words, for when there is no `cause` that the page knows. */
  failure: string;
  cause?: string;
  /** The readings to choose from, if it could mean several things. */
  choices?: { query: string; entries: ListEntry[] }[];
}

/** A list that is being got ready. It has its `reading` for as long as its file is at hand. */
export interface List extends SavedList {
  reading?: Reading;
}

export interface Plan {
  list: List;
  rules: Rules;
}

export interface Category {
  name: string;
  words: string[];
}

export interface Sheet {
  name: string;
  rows: (string | number | null)[][];
}

export type Read = { entries: ListEntry[]; reading: Reading };

/** The server's limit. It may hang up on a larger body before the browser has read why. */
const MAX_BYTES = 4 << 20;

/** A source in which no line is a word is still a reading, since another layout may find some. */
export async function readList(source: Blob, language: Language, query: Query = {}): Promise<Read | Unread> {
  if (source.size > MAX_BYTES) return { failure: "", cause: "too_large" };
  const route = `word-list?${new URLSearchParams({ ...query, language })}`;
  const answer = await call(route, { method: "POST", body: source });
  const { entries = [], cause, choices, layout, ...rest } = await jsonOf<Read & Reading & Unread>(answer);
  if (!layout) return { failure: uploadFailureOf(answer), cause, choices };
  return { entries, reading: { skipped: [], columns: [], warnings: [], ...rest, layout, source, language, query } };
}

export async function builtInWords(language: Language): Promise<{ categories?: Category[]; failure?: string }> {
  const answer = await call(`words.json?language=${language}`);
  const { categories } = await jsonOf<{ categories: Category[] }>(answer);
  return categories ? { categories } : { failure: failureOf(answer) };
}

export async function spreadsheet(sheets: Sheet[]): Promise<{ file?: Blob; failure?: string }> {
  const answer = await call("spreadsheet", { method: "POST", body: JSON.stringify({ sheets }) });
  return answer?.ok ? { file: answer.body } : { failure: uploadFailureOf(answer) };
}
