// A match of toros y vacas, as both peers play it: Adivina's flow and its state, in memory.

import { hash, randomBytes, randomUUID } from 'node:crypto';

const RULES = { max_guesses: 10, length: 4, digits: '1-6', distinct: false };
const SECRET_TIME_MS = 120_000;

const CODES = Array.from({ length: 6 ** 4 }, (_, index) =>
  [...index.toString(6).padStart(4, '0')].map(Number),
);
const ALL = CODES.map((_, index) => index);
const INDEX = new Map(CODES.map((code, index) => [code.map((digit) => digit + 1).join(''), index]));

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

  /** `send(connection, type, fields)` is the transport's part. It may keep or change `fields`. */
  constructor(room, send) {
    this.room = room;
    this.send = send;
    this.openRound();
  }

  get phase() {
    if (this.players.length < 2) return 'waiting';
    if (this.result) return 'finished';
    return this.secret ? 'guessing' : 'setting';
  }

  /** Seats a connection, and returns its player. */
  join(connection, name) {
    const player = {
      connection,
      id: randomUUID(),
      token: randomBytes(16).toString('hex'),
      name: String(name).slice(0, 40),
      role: this.players.length === 0 ? 'setter' : 'guesser',
      score: 0,
      rematch: false,
    };
    this.players.push(player);
    const joined = { room: this.room, player: player.id, token: player.token, seq: ++this.seq };
    this.send(connection, 'joined', joined);
    this.publish();
    return player;
  }

  disconnect(player) {
    player.connection = null;
    this.publish();
  }

  handle(player, type, request) {
    try {
      if (type === 'guess') this.guess(player, request);
      else if (type === 'set_secret') this.setSecret(player, request);
      else if (type === 'rematch') this.rematch(player, request);
      else throw new Refusal('bad_request');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.send(player.connection, 'error', { code: error.message });
      return;
    }
    this.send(player.connection, 'ok', { seq: ++this.seq });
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
    check(player.role === 'setter', 'wrong_role');
    check(round === this.round, 'stale_turn');
    check(!this.secret, 'wrong_phase');
    check(INDEX.has(secret), 'invalid_secret');
    this.secret = secret;
    this.salt = randomBytes(16).toString('hex');
    this.commitment = hash('sha256', `${this.salt}:${secret}`);
  }

  guess(player, { guess, turn }) {
    check(player.role === 'guesser', 'wrong_role');
    check(turn === this.turn, 'stale_turn');
    check(this.phase === 'guessing', 'wrong_phase');
    check(INDEX.has(guess), 'invalid_guess');
    check(!this.history.some((answer) => answer.guess === guess), 'already_guessed');
    const scores = SCORES[INDEX.get(guess)];
    const answer = scores[INDEX.get(this.secret)];
    this.turn++;
    this.history.push({ guess, toros: Math.floor(answer / 5), vacas: answer % 5 });
    this.candidates = this.candidates.filter((code) => scores[code] === answer);
    if (guess === this.secret) this.finish('guesser', 'solved');
    else if (this.history.length === RULES.max_guesses) this.finish('setter', 'exhausted');
  }

  finish(winner, reason) {
    this.result = { winner, reason };
    this.players.find((player) => player.role === winner).score++;
  }

  rematch(player, { round }) {
    check(round === this.round, 'stale_turn');
    check(this.phase === 'finished', 'wrong_phase');
    player.rematch = true;
    if (!this.players.every((each) => each.rematch)) return;
    for (const each of this.players) {
      each.rematch = false;
      each.role = each.role === 'setter' ? 'guesser' : 'setter';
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
      if (viewer.connection) this.send(viewer.connection, 'state', this.view(viewer, players));
    }
  }

  view({ id, role }, players) {
    const { room, seq, round, phase, turn } = this;
    const you = { player: id, role };
    const state = { room, seq, game: 'toros_vacas', round, phase, turn, rules: RULES, you, players };
    if (this.secret) {
      state.board = { history: this.history, candidates: this.candidates.length };
      state.commitment = this.commitment;
      if (role === 'setter' || this.result) state.secret = this.secret;
    } else if (role === 'guesser') {
      state.claim_in_ms = Math.max(0, this.openedAt + SECRET_TIME_MS - Date.now());
    }
    if (this.result) {
      state.salt = this.salt;
      state.result = this.result;
    }
    return state;
  }
}
