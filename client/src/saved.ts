// What the browser keeps between visits. Whatever a release has saved, every later one must read.

import type { RoomRoute } from "./net/route";
import type { AboutMessage, Figure, Game, Language, Level, Rules, SeatRole, State } from "./protocol";
import { type Daily, type Puzzle, type PuzzleRecord, dailyIn, recorded } from "./rules/daily";
import { NO_NOTES, type Notes } from "./rules/notes";
import { type Part, type Stage, isAlone, ownSeat, partInClass, stageOf } from "./rules/state";

export type MatchFormat = "classic" | "duel" | "race";

export interface Preferences {
  language: Language;
  /** `null` follows the device. */
  theme: "light" | "dark" | null;
  figure: Figure;
  showCandidates: boolean;
  sound: boolean;
  name: string;
  /** The made-up name, once it has been used. */
  nickname?: string;
  game: Game;
  format: MatchFormat;
  rules: Partial<Record<Game, Rules>>;
  /** `null` is a match with no end. */
  rounds: Partial<Record<MatchFormat, number | null>>;
  /** `null` sets the secret for a person, and guesses the computer's. */
  role: SeatRole | null;
  racers: number;
  level: Level;
  chat: boolean;
}

/** What the server has turned off. */
export type About = Omit<AboutMessage, "type">;

export interface Seat {
  room: string;
  token: string;
  /** This and `stage` are as last seen, once seated. */
  game?: Game;
  stage?: Stage;
  player?: string;
  name?: string;
  /** In a class's room, the only kind in which a browser holds more than one seat. */
  part?: Part;
  /** The name of a teacher's list, which the room is not told if it would give a secret away. */
  listName?: string;
  /** Whether the room has no other seat, and the puzzle of a day that it has on show. */
  alone?: boolean;
  daily?: Daily;
  /** Among strangers: the present opponent, and the room's `seq` when they were first seen. */
  met?: { player: string; seq: number };
}

/** No entry is ever deleted: one that will not be played is `off`. */
export interface ListEntry {
  secret: string;
  hint?: string | null;
  /** Where it was in its file. */
  line?: number;
  sheet?: number;
  off?: boolean;
  /** Once the person has typed or corrected it: what each part that they changed was before. */
  was?: { secret?: string; hint?: string };
  /** Why it should be looked at twice. Empty once the person has said that it is fine. */
  warnings?: Warning[];
}

export interface Warning {
  cause: string;
  /** In English, for a cause that the page does not know. */
  message: string;
}

export type ListRules = Pick<Rules, "max_misses" | "figure" | "turn_seconds">;

export interface SavedList {
  /** A list without one is not kept. */
  id?: string;
  name: string;
  game: Game;
  language?: Language;
  /** Release 2 kept none. */
  rules?: ListRules;
  entries: ListEntry[];
}

export interface SavedClass {
  name: string;
  pupils: string[];
}

interface PendingGuesses {
  room: string;
  round: number;
  /** Release 2 kept none. */
  player?: string;
  guesses: string[];
}

/** One board of one seat. */
interface BoardId {
  room: string;
  round: number;
  player: string;
}

type SeatId = Pick<Seat, "room" | "token">;
type Owned = Pick<Seat, "room" | "player">;

interface Saved {
  preferences: Partial<Preferences>;
  about: About;
  seats: Seat[];
  /** Release 2 kept those of a single room. */
  pending: PendingGuesses[] | PendingGuesses;
  notes: (BoardId & { notes: Notes })[];
  daily: Partial<Record<Puzzle, PuzzleRecord>>;
  lists: SavedList[];
  classes: SavedClass[];
  draft: string;
  passes: [place: string, pass: string][];
  quickTokens: Record<string, string>;
}

/** Nobody watches more rooms at once. */
const MAX_PASSES = 20;
/** More boards than anyone is in the middle of at once. */
const MAX_NOTED_BOARDS = 20;

/** Stands in where storage is blocked or full, so that a game still lasts as long as its page. */
const unsaved: Partial<Saved> = {};

export function load<Key extends keyof Saved>(key: Key): Saved[Key] | undefined {
  try {
    return unsaved[key] ?? JSON.parse(localStorage.getItem(`adivina.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save<Key extends keyof Saved>(key: Key, value: Saved[Key]) {
  try {
    localStorage.setItem(`adivina.${key}`, JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
}

/** The seats that this browser holds, newest first. */
export function seats() {
  return load("seats") ?? [];
}

export function seatsIn(room: string) {
  return seats().filter((seat) => seat.room === room);
}

/** The seat in a room that was last played. */
export function seatIn(room: string) {
  return seatsIn(room).at(0);
}

export function seatAt(id: SeatId) {
  return seats().find((seat) => isSame(seat, id));
}

function isSame(seat: SeatId, other: SeatId) {
  return seat.room === other.room && seat.token === other.token;
}

/** What names no player is from a time when a browser had one seat in a room. */
function belongsTo(item: Owned, { room, player }: Owned) {
  return item.room === room && (!item.player || !player || item.player === player);
}

function without<Item extends Owned>(items: Item[], owner: Owned) {
  return items.filter((item) => !belongsTo(item, owner));
}

/** It takes the place of any other seat in its room, but for those of a class. */
export function keepSeat(seat: Seat) {
  const others = seats().filter((other) => other.room !== seat.room || (other.part && other.token !== seat.token));
  save("seats", [{ ...seatAt(seat), ...seat }, ...others]);
}

/** Notes how a seat's game stands, for the next time that it is listed, and how its puzzle of the day is going. */
export function noteSeat(token: string, state: State) {
  const { room, game, you } = state;
  const daily = dailyIn(state);
  const who = { player: you.player, name: ownSeat(state)?.name, part: partInClass(state) };
  amendSeat({ room, token }, { game, stage: stageOf(state), alone: isAlone(state) || undefined, daily, ...who });
  if (!daily) return;
  const before = recordOf(daily.puzzle);
  const record = recorded(before, daily.date, state);
  if (record !== before) save("daily", { ...load("daily"), [daily.puzzle]: record });
}

export function amendSeat(id: SeatId, news: Partial<Seat>) {
  const before = seats();
  const amended = before.map((each) => (isSame(each, id) ? { ...each, ...news } : each));
  if (JSON.stringify(amended) !== JSON.stringify(before)) save("seats", amended);
}

export function noteStranger(room: string, met: NonNullable<Seat["met"]>) {
  const seat = seatIn(room);
  if (seat && seat.met?.player !== met.player) keepSeat({ ...seat, met });
}

/** Forgets a seat, but not the wait for a quick match that led to it. */
export function dropSeat(id: SeatId) {
  const seat = seatAt(id);
  const others = seats().filter((other) => !isSame(other, id));
  save("seats", others);
  // A seat that was only asked for has left nothing behind.
  if (!seat?.game) return;
  save("pending", without(unanswered(), seat));
  dropNotes(seat);
}

export function forgetSeat(id: SeatId) {
  retireQuickToken(id.room);
  dropSeat(id);
}

function unanswered() {
  return [load("pending") ?? []].flat();
}

/** The guesses of one seat that have had no answer. */
export function unansweredOf(owner: Owned) {
  return unanswered().find((each) => belongsTo(each, owner));
}

export function keepUnanswered(kept: PendingGuesses) {
  save("pending", [...without(unanswered(), kept), ...(kept.guesses.length > 0 ? [kept] : [])]);
}

export function notesOn(board: BoardId) {
  const kept = load("notes")?.find((each) => belongsTo(each, board));
  return kept?.round === board.round ? kept.notes : NO_NOTES;
}

/** A seat plays one board at a time, so these take the place of its earlier notes. */
export function keepNotes(board: BoardId, notes: Notes) {
  save("notes", [{ ...board, notes }, ...without(load("notes") ?? [], board)].slice(0, MAX_NOTED_BOARDS));
}

export function dropNotes(owner: Owned) {
  const all = load("notes");
  if (all?.some((each) => belongsTo(each, owner))) save("notes", without(all, owner));
}

export function recordOf(puzzle: Puzzle): PuzzleRecord {
  return load("daily")?.[puzzle] ?? { results: {} };
}

export function passFor({ room, mode }: RoomRoute) {
  return new Map(load("passes")).get(`${mode}/${room}`);
}

export function keepPass({ room, mode }: RoomRoute, pass: string) {
  save("passes", [...new Map(load("passes")).set(`${mode}/${room}`, pass)].slice(-MAX_PASSES));
}

/** A pass is not its holder's seat, so it would outlast their removal from it. */
export function dropPasses(room: string) {
  const others = load("passes")?.filter(([place]) => !place.endsWith(`/${room}`));
  if (others) save("passes", others);
}

/** `crypto.randomUUID` is missing on a plain-HTTP origin, and this is not. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token that all tabs wait with in one queue, so that they are not matched with each other. */
export function quickToken(queue: string) {
  const tokens = load("quickTokens");
  const token = tokens?.[queue] ?? newToken();
  save("quickTokens", { ...tokens, [queue]: token });
  return token;
}

/** Ends the wait that led to a room, so that the next quick match is a new one. */
export function retireQuickToken(room: string) {
  const spent = seatIn(room)?.token;
  const tokens = Object.entries(load("quickTokens") ?? {});
  save("quickTokens", Object.fromEntries(tokens.filter(([, token]) => token !== spent)));
}
