// Plays hangman against the server's bot, guessing the commonest letters of Spanish first.
//
//     npm install ws
//     node examples/player.mjs ws://localhost:8080/ws
//
// In a browser, or in Node 22 and later, WebSocket is built in and the import can go.

import WebSocket from "ws";

const LETTERS = [..."eaosrnidlctumpbgvyqhfzjñxkw"];

const socket = new WebSocket(process.argv[2] ?? "ws://localhost:8080/ws");
/** @param {object} request */
const send = (request) => socket.send(JSON.stringify(request));
let answered = -1;

socket.onopen = () => send({ type: "create", game: "hangman", role: "guesser", bot: "easy" });

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "error") throw new Error(message.message);
  if (message.type !== "state") return;
  const { phase, turn, board } = message;
  if (phase === "finished") {
    console.log(`The ${message.result.winner} wins: it was ${message.secret}.`);
    socket.close();
  } else if (phase === "guessing" && turn !== answered) {
    // A state also comes when someone's presence changes, so each turn is played once.
    answered = turn;
    const guess = LETTERS.find((letter) => !board.guessed.includes(letter));
    console.log(`${board.mask}  misses: ${board.misses}; trying ${guess}`);
    send({ type: "guess", guess, turn });
  }
};
