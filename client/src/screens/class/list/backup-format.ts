// The file in which lists and classes go to another browser. Anyone may have written it, so every value is checked.

import type { ListEntry, ListRules, SavedClass, SavedList } from "../../../saved";
import { MAX_PUPILS } from "../roster/saved-classes";

export interface Backup {
  lists: SavedList[];
  classes: SavedClass[];
}

export type BackupFault = "foreign" | "too_large" | "newer" | "encoding" | "broken" | "bad_value" | "empty";

export interface Unopened {
  fault: BackupFault;
  /** The path of a `bad_value`. */
  at?: string;
}

const FORMAT = "adivina-lists";
const VERSION = 1;
/** Found even in a file that was cut short, which must not be taken for a list of words. */
const SIGNATURE = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
/** More than all that a browser keeps. */
export const MAX_BACKUP_BYTES = 8 << 20;
const MAX_ITEMS = 1000;
const MAX_TEXT = 1000;

/** All in ASCII, so that no editor or mail program can spoil an accent. */
export function backupText({ lists, classes }: Backup) {
  const written = lists.map(({ name, language, rules, entries }) => ({
    name,
    language,
    rules,
    entries: entries.map(({ secret, hint, off }) => ({ secret, hint: hint || undefined, off: off || undefined })),
  }));
  const json = JSON.stringify({ format: FORMAT, version: VERSION, lists: written, classes });
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `text` is the start of a file of `bytes`. It is opened whole or not at all. */
export function parseBackup(text: string, bytes: number): Backup | Unopened {
  if (!SIGNATURE.test(text)) return { fault: "foreign" };
  if (bytes > MAX_BACKUP_BYTES) return { fault: "too_large" };
  if (text.includes("\ufffd")) return { fault: "encoding" };
  try {
    const { format, version, lists, classes } = fields(JSON.parse(text), "");
    if (format !== FORMAT) return { fault: "foreign" };
    if (whole(version, "version", Infinity) > VERSION) return { fault: "newer" };
    const backup = { lists: items(lists ?? [], "lists", list), classes: items(classes ?? [], "classes", group) };
    return backup.lists.length + backup.classes.length > 0 ? backup : { fault: "empty" };
  } catch (error) {
    return error instanceof BadValue ? { fault: "bad_value", at: error.message } : { fault: "broken" };
  }
}

class BadValue extends Error {}

type Check<Value> = (value: unknown, at: string) => Value;

function list(value: unknown, at: string): SavedList {
  const given = fields(value, at);
  const entries = items(given.entries, `${at}.entries`, entry);
  if (entries.length === 0) throw new BadValue(`${at}.entries`);
  return {
    name: text(given.name, `${at}.name`),
    game: "hangman",
    language: optional(given.language, `${at}.language`, oneOf("es", "en")),
    rules: optional(given.rules, `${at}.rules`, rules),
    entries,
  };
}

function entry(value: unknown, at: string): ListEntry {
  const given = fields(value, at);
  const secret = text(given.secret, `${at}.secret`);
  if (!secret.trim()) throw new BadValue(`${at}.secret`);
  return {
    secret,
    hint: optional(given.hint, `${at}.hint`, text),
    off: optional(given.off, `${at}.off`, oneOf(true, false)),
  };
}

function rules(value: unknown, at: string): ListRules {
  const given = fields(value, at);
  return {
    max_misses: whole(given.max_misses, `${at}.max_misses`, 26),
    figure: optional(given.figure, `${at}.figure`, oneOf("gallows", "tree")),
    turn_seconds: optional(given.turn_seconds, `${at}.turn_seconds`, (value, at) => whole(value, at, 3600)),
  };
}

function group(value: unknown, at: string): SavedClass {
  const given = fields(value, at);
  return { name: text(given.name, `${at}.name`), pupils: items(given.pupils, `${at}.pupils`, text, MAX_PUPILS) };
}

function fields(value: unknown, at: string) {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw new BadValue(at);
  return value as Record<string, unknown>;
}

function items<Item>(value: unknown, at: string, check: Check<Item>, most = MAX_ITEMS) {
  if (!Array.isArray(value) || value.length > most) throw new BadValue(at);
  return value.map((item, index) => check(item, `${at}[${index}]`));
}

function text(value: unknown, at: string) {
  if (typeof value !== "string" || value.length > MAX_TEXT) throw new BadValue(at);
  return value;
}

function whole(value: unknown, at: string, most: number) {
  if (typeof value !== "number" || !Number.isInteger(value) || value < 1 || value > most) throw new BadValue(at);
  return value;
}

function oneOf<const Value>(...allowed: Value[]): Check<Value> {
  return (value, at) => {
    const found = allowed.find((each) => each === value);
    if (found === undefined) throw new BadValue(at);
    return found;
  };
}

function optional<Value>(value: unknown, at: string, check: Check<Value>) {
  return value == null ? undefined : check(value, at);
}
