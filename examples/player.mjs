// Plays hangman or toros y vacas. To make a bot of your own, change `guess`.
//
//     npm install ws
//     node examples/player.mjs 'http://localhost:8080/?room=K7QM2X' Ada   # joins that room as Ada
//     node examples/player.mjs ws://localhost:8080/ws                     # one round against the computer
//
// In Node 22 and later, WebSocket is built in and the import can go.

import WebSocket from "ws";

const COMMONEST_FIRST = [..."eaosrnidlctumpbgvyqhfzjñxkw"];

/** The commonest letter that is left, or the first code that fits every answer. */
function guess(state) {
  const { game, alphabet, board } = state;
  if (game === "hangman") {
    const letter = COMMONEST_FIRST.find((letter) => alphabet.includes(letter) && !board.guessed.includes(letter));
    console.log(`${board.mask}  misses: ${board.misses}; trying ${letter}`);
    return letter;
  }
  const code = codes(state).find((code) => board.history.every((answer) => fits(code, answer)));
  console.log(`${board.candidates} codes fit; trying ${code}`);
  return code;
}

function codes({ alphabet, rules }) {
  let all = [""];
  while (all[0].length < rules.length) all = all.flatMap((start) => [...alphabet].map((digit) => start + digit));
  return all.filter((code) => !rules.distinct || new Set(code).size === rules.length);
}

function fits(code, { guess, toros, vacas }) {
  const inPlace = [...code].filter((digit, at) => digit === guess[at]).length;
  const unmatched = [...code].reduce((rest, digit) => rest.replace(digit, ""), guess).length;
  return inPlace === toros && code.length - unmatched === toros + vacas;
}

/** The request that a state calls for, if any. */
function move(state) {
  if (state.can.includes("guess")) return { type: "guess", guess: guess(state), turn: state.turn };
  if (state.can.includes("set_secret")) {
    if (state.game === "hangman") return { type: "random_word" };
    const all = codes(state);
    return { type: "set_secret", secret: all[Math.floor(Math.random() * all.length)] };
  }
  if (state.can.includes("rematch")) return { type: "rematch", round: state.round };
}

const [address = "ws://localhost:8080/ws", name = "JavaScript"] = process.argv.slice(2);
if (!/^(http|ws)s?:\/\//i.test(address)) stop(`${address} is not an invite link or a server's URL`);
const room = new URL(address).searchParams.get("room");
const endpoint = address.startsWith("http") ? new URL(room ? `ws?room=${room}` : "ws", address).href : address;
const socket = new WebSocket(endpoint.replace(/^http/, "ws"));
let request, last;

function stop(cause) {
  console.error(`${name} stops: ${cause}`);
  process.exit(1);
}

function send(next) {
  request = next;
  if (request) socket.send(JSON.stringify(request));
}

function onState(state) {
  // A state also comes when someone else acts, and that calls for no second move.
  const moment = JSON.stringify([state.game, state.round, state.phase, state.turn, state.commitment, state.next]);
  if (moment === last) return;
  last = moment;
  if (state.phase === "finished") {
    console.log(`The ${state.result.winner} wins: it was ${state.secret ?? "not set"}.`);
    if (!room || state.match?.over) return socket.close();
  }
  send(move(state));
}

socket.onerror = ({ message }) => stop(message || `cannot connect to ${address}`);
socket.onopen = () =>
  send(room ? { type: "join", room, name } : { type: "create", game: "hangman", role: "guesser", bot: "easy" });

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  // The room moved on while the request was on its way.
  if (message.code === "stale_turn" || message.code === "wrong_phase") return;
  if (message.type === "state") onState(message);
  else if (message.type === "word") send({ type: "set_secret", secret: message.secret, hint: message.hint });
  else if (message.code === "rate_limited") setTimeout(() => send(request), message.retry_in_ms);
  else if (message.type === "error" || message.type === "removed") stop(message.message ?? message.reason);
};
