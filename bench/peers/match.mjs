// A match of toros y vacas, as every peer plays it: Adivina's flow and its state, in memory.

import { hash, randomBytes, randomUUID } from "node:crypto";

const RULES = { max_guesses: 10, length: 4, digits: "1-6", distinct: false };
const SECRET_TIME_MS = 120_000;

/** What each role may do in each phase, for a guest and for the host. */
const CAN = Object.fromEntries(
  Object.entries({
    waiting: { setter: ["set_secret", "leave", "add_bot"], guesser: ["leave", "add_bot"] },
    setting: { setter: ["set_secret", "resign", "leave"], guesser: ["resign", "leave"] },
    guessing: { setter: ["resign", "leave"], guesser: ["guess", "resign", "leave"] },
    finished: { setter: ["rematch", "leave"], guesser: ["rematch", "leave"] },
  }).map(([phase, { setter, guesser }]) => [phase, { setter: withRest(setter), guesser: withRest(guesser) }]),
);

function withRest(moves) {
  return {
    guest: [...moves, "chat", "rename"],
    host: [...moves, "chat", "configure", "remove", "rename", "close"],
  };
}

const CODES = Array.from({ length: 6 ** 4 }, (_, index) => [...index.toString(6).padStart(4, "0")].map(Number));
const ALL = CODES.map((_, index) => index);
const INDEX = new Map(CODES.map((code, index) => [code.map((digit) => digit + 1).join(""), index]));

/** Five times the toros, plus the vacas. */
function score(secret, guess) {
  const unused = [0, 0, 0, 0, 0, 0];
  let toros = 0;
  let shared = 0;
  for (const digit of secret) unused[digit]++;
  for (let place = 0; place < 4; place++) {
    if (secret[place] === guess[place]) toros++;
    if (unused[guess[place]]-- > 0) shared++;
  }
  return 5 * toros + shared - toros;
}

// Every score is worked out at start, so that counting candidates is a look-up a code.
const SCORES = CODES.map((guess) => Uint8Array.from(CODES, (secret) => score(secret, guess)));

class Refusal extends Error {}

function check(condition, code) {
  if (!condition) throw new Refusal(code);
}

export class Match {
  seq = 0;
  round = 0;
  turn = 0;
  players = [];
  table = null;

  /** `send(connection, type, fields)` is the transport's part. It may keep or change `fields`. */
  constructor(room, send) {
    this.room = room;
    this.send = send;
    this.openRound();
  }

  get phase() {
    if (this.players.length < 2) return "waiting";
    if (this.result) return "finished";
    return this.secret ? "guessing" : "setting";
  }

  /** Seats a connection, and returns its player. */
  join(connection, name) {
    const player = {
      connection,
      id: randomUUID(),
      token: randomBytes(16).toString("hex"),
      name: String(name).slice(0, 40),
      role: this.players.length === 0 ? "setter" : "guesser",
      score: 0,
      solved: 0,
      misses: 0,
      played: 0,
      rematch: false,
    };
    this.players.push(player);
    const joined = { room: this.room, player: player.id, token: player.token, seq: ++this.seq };
    this.send(connection, "joined", joined);
    this.publish();
    return player;
  }

  disconnect(player) {
    player.connection = null;
    this.publish();
  }

  handle(player, type, request) {
    try {
      if (type === "guess") this.guess(player, request);
      else if (type === "set_secret") this.setSecret(player, request);
      else if (type === "rematch") this.rematch(player, request);
      else throw new Refusal("bad_request");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.send(player.connection, "error", { code: error.message });
      return;
    }
    this.send(player.connection, "ok", { seq: ++this.seq });
    this.publish();
  }

  openRound() {
    this.round++;
    this.turn++;
    this.openedAt = Date.now();
    this.secret = this.salt = this.commitment = this.result = null;
    this.history = [];
    this.candidates = ALL;
  }

  setSecret(player, { secret, round }) {
    check(player.role === "setter", "wrong_role");
    check(round === this.round, "stale_turn");
    check(!this.secret, "wrong_phase");
    check(INDEX.has(secret), "invalid_secret");
    this.secret = secret;
    this.salt = randomBytes(16).toString("hex");
    this.commitment = hash("sha256", `${this.salt}:${secret}`);
  }

  guess(player, { guess, turn }) {
    check(player.role === "guesser", "wrong_role");
    check(turn === this.turn, "stale_turn");
    check(this.phase === "guessing", "wrong_phase");
    check(INDEX.has(guess), "invalid_guess");
    check(!this.history.some((answer) => answer.guess === guess), "already_guessed");
    const scores = SCORES[INDEX.get(guess)];
    const answer = scores[INDEX.get(this.secret)];
    this.turn++;
    this.history.push({ guess, toros: Math.floor(answer / 5), vacas: answer % 5 });
    this.candidates = this.candidates.filter((code) => scores[code] === answer);
    if (guess === this.secret) this.finish("guesser", "solved");
    else if (this.history.length === RULES.max_guesses) this.finish("setter", "exhausted");
  }

  finish(winner, reason) {
    const scorer = this.players.find((player) => player.role === winner);
    const guesser = this.players.find((player) => player.role === "guesser");
    this.result = { winner, reason, winners: [scorer.id] };
    scorer.score++;
    guesser.played++;
    if (reason === "solved") {
      guesser.solved++;
      guesser.misses += this.history.length - 1;
    }
    const compare = (a, b) => b.score - a.score || b.solved - a.solved || a.misses - b.misses;
    this.table = this.players.toSorted(compare).map((line, at, lines) => {
      const { id, name, score, solved, misses, played } = line;
      const place = at > 0 && compare(lines[0], line) < 0 ? 2 : 1;
      return { player: id, name, place, score, solved, misses, played };
    });
  }

  rematch(player, { round }) {
    check(round === this.round, "stale_turn");
    check(this.phase === "finished", "wrong_phase");
    player.rematch = true;
    if (!this.players.every((each) => each.rematch)) return;
    for (const each of this.players) {
      each.rematch = false;
      each.role = each.role === "setter" ? "guesser" : "setter";
    }
    this.openRound();
  }

  publish() {
    const players = this.players.map(({ id, name, role, connection, score, rematch }, seat) => {
      const shown = { player: id, name, role, online: connection !== null, score };
      if (seat === 0) shown.host = true;
      if (rematch) shown.rematch = true;
      return shown;
    });
    for (const viewer of this.players) {
      if (viewer.connection) this.send(viewer.connection, "state", this.view(viewer, players));
    }
  }

  view({ id, role }, players) {
    const { room, seq, round, phase, turn } = this;
    const you = { player: id, role };
    const state = { room, seq, game: "toros_vacas", round, phase, turn, rules: RULES, you, players };
    state.can = CAN[phase][role][id === players[0].player ? "host" : "guest"];
    if (this.table && phase !== "guessing") state.table = this.table;
    if (this.secret) {
      state.board = { history: this.history, candidates: this.candidates.length };
      state.commitment = this.commitment;
      if (role === "setter" || this.result) state.secret = this.secret;
    } else if (phase === "setting") {
      const left = Math.max(0, this.openedAt + SECRET_TIME_MS - Date.now());
      if (role === "guesser") state.claim_in_ms = left;
      else state.exposed_in_ms = left;
    }
    if (this.result) {
      state.salt = this.salt;
      state.result = this.result;
    }
    return state;
  }
}
