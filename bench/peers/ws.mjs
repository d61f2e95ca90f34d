// The peer on Node `ws`. With --cork, a reply and its state leave in one write, as Adivina's do.

import { randomBytes } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { Match } from './match.mjs';

const HEARTBEAT_MS = 20_000;
const cork = process.argv.includes('--cork');
const matches = new Map();

function send(socket, type, fields) {
  fields.type = type;
  socket.send(JSON.stringify(fields));
}

function openMatch() {
  let code;
  do code = randomBytes(3).toString('hex');
  while (matches.has(code));
  const match = new Match(code, send);
  matches.set(code, match);
  return match;
}

function parse(data) {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}

function receive(socket, request) {
  if (socket.match && request) return socket.match.handle(socket.player, request.type, request);
  if (request?.type !== 'create' && request?.type !== 'join') {
    return send(socket, 'error', { code: 'bad_request' });
  }
  const match = request.type === 'create' ? openMatch() : matches.get(request.room);
  if (!match) return send(socket, 'error', { code: 'room_not_found' });
  if (match.players.length === 2) return send(socket, 'error', { code: 'room_full' });
  socket.match = match;
  socket.player = match.join(socket, request.name);
}

function onClose() {
  const { match, player } = this;
  if (!match) return;
  match.disconnect(player);
  if (match.players.every((each) => !each.connection)) matches.delete(match.room);
}

function onPong() {
  this.alive = true;
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 16 * 1024 });

server.on('connection', (socket, { socket: tcp }) => {
  socket.alive = true;
  socket.on('pong', onPong).on('close', onClose).on('error', socket.terminate);
  socket.on('message', (data) => {
    if (cork) tcp.cork();
    receive(socket, parse(data));
    if (cork) tcp.uncork();
  });
});

server.on('listening', () => console.log(`http://127.0.0.1:${server.address().port}/`));

setInterval(() => {
  for (const socket of server.clients) {
    if (socket.alive) socket.ping();
    else socket.terminate();
    socket.alive = false;
  }
}, HEARTBEAT_MS);
