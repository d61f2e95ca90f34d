// Coming back: "Your games", the tab that calls its player, the door of a room, and the private link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { match, setUp } from "./browser.mjs";
import { eventually } from "./eventually.mjs";
import { scripted } from "./scripted.mjs";
import { wire } from "./wire.mjs";

const world = setUp(["--no-client-limits"]);

const linkTo = (room, rest = "") => `${world.server.url}?room=${room}${rest}`;
const rows = ({ page }) => page.getByRole("region", { name: "Your games" }).getByRole("button");
const savedSeats = ({ page }) => page.evaluate(() => JSON.parse(localStorage["adivina.seats"]));

/** A room of hangman whose host sets the secret. */
async function host(name, rules = {}) {
  const person = await scripted(world.server, { type: "create", game: "hangman", role: "setter", name, rules });
  return Object.assign(person, { room: person.joined.room });
}

/** Seats Ana, who makes some guesses and goes. The seat is in the form that release 1 saved. */
async function seatWith(rival, secret, guesses = []) {
  const ana = await scripted(world.server, { type: "join", room: rival.room, name: "Ana" });
  if (secret) await rival.send({ type: "set_secret", secret });
  for (const guess of guesses) await ana.send({ type: "guess", guess });
  ana.close();
  await rival.sees(({ players }) => players[1]?.online === false);
  return { room: rival.room, token: ana.joined.token, game: "hangman" };
}

function holding(seats) {
  const save = (text) => (localStorage["adivina.seats"] ??= text);
  return { prepare: (page) => page.addInitScript(save, JSON.stringify(seats)) };
}

test("a race counts all its players, since none of them is a setter", async () => {
  const beto = await scripted(world.server, {
    type: "create",
    game: "hangman",
    rules: { format: "race", guessers: 3 },
  });
  const { room } = beto.joined;
  await scripted(world.server, { type: "join", room, name: "Cleo" });
  const seated = await scripted(world.server, { type: "join", room, name: "Ana" });
  await beto.send({ type: "start" });
  await seated.send({ type: "resign" });
  const ana = await world.open("Ana", holding([{ room, token: seated.joined.token, game: "hangman" }]));
  await rows(ana).getByText("3 playing").waitFor();
});

test("every game is listed, yours first, with its rival and score, and looking shows nobody online", async () => {
  const [beto, cleo, dani, eva, fito] = await Promise.all(
    ["Beto", "Cleo", "Dani", "Eva", "Fito"].map((name) => host(name, name === "Cleo" ? { rounds: 2 } : {})),
  );
  const seats = [
    await seatWith(beto),
    await seatWith(dani, "a", ["a"]),
    await seatWith(cleo, "a", ["a"]),
    await seatWith(eva, "sol"),
    await seatWith(fito),
    { room: "AAAAAA", token: "a".repeat(48), game: "hangman" },
  ];
  await fito.send({ type: "remove", player: fito.state.players[1].player });
  const online = [];
  const anaComes = eva.sees(({ players }) => online.push(players[1].online) && players[1].online);

  const ana = await world.open(null, holding(seats));
  await ana.sees("Your games (3)");
  await ana.page.getByText("Finished games (1)").click();
  await rows(ana).getByText("Dani").waitFor();
  assert.deepEqual(
    (await rows(ana).allInnerTexts()).map((text) => text.replace(/\s+/g, " ")),
    [
      "Cleo Your turn! · Hangman 1–0",
      "Eva Your turn! · Hangman 0–0",
      "Beto Their turn · Hangman 0–0",
      "Dani Finished · Hangman 1–0",
    ],
  );
  assert.equal((await savedSeats(ana)).length, 4);
  assert(!online.includes(true));

  await rows(ana).getByText("Eva").click();
  await ana.seesWord("___");
  await anaComes;
});

test("a challenge is listed for its host and its pupil until the host ends it", async () => {
  const profe = await host("Profe", { format: "challenge" });
  await profe.send({ type: "set_list", secrets: [{ secret: "a" }, { secret: "b" }] });
  await profe.send({ type: "start" });
  const pupil = await world.open(null, holding([await seatWith(profe, null, ["a"])]));
  const teacher = await world.open(null, holding([{ room: profe.room, token: profe.joined.token, game: "hangman" }]));
  await rows(pupil)
    .filter({ hasText: /Profe’s group.*Your turn!.*#1/ })
    .waitFor();
  await rows(teacher)
    .filter({ hasText: /Your group.*1 playing/ })
    .waitFor();
  await profe.send({ type: "end" });
  for (const person of [pupil, teacher]) {
    await person.page.reload();
    await person.sees("Finished games (1)");
  }
});

test("a pupil's earlier challenges are asked about once, and the latest again and again", async () => {
  const seats = [];
  for (const name of ["Profe", "Seño", "Maestro"]) {
    const profe = await host(name, { format: "challenge" });
    await profe.send({ type: "set_list", secrets: [{ secret: "a" }] });
    await profe.send({ type: "start" });
    seats.push(await seatWith(profe));
  }
  const [line, asked] = [wire(), []];
  line.up = (frame) => {
    if (frame.type === "peek") asked.push(frame.room);
    return frame;
  };
  const prepare = (page) => Promise.all([holding(seats).prepare(page), line.prepare(page)]);
  const pupil = await world.open(null, { prepare });
  await rows(pupil).getByText("Maestro’s group").waitFor();
  await eventually("the page has looked twice more", async () => {
    await pupil.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    return asked.length >= 5;
  });
  const rooms = seats.map(({ room }) => room);
  assert.deepEqual(asked.slice(0, 5), [...rooms, rooms[0], rooms[0]]);
});

test("old finished games are let go, and an unfinished one never is", async () => {
  const seats = [];
  for (let count = 0; count < 22; count++) seats.push(await seatWith(await host("Beto"), "a", ["a"]));
  for (let count = 0; count < 22; count++) seats.push(await seatWith(await host("Cleo"), "sol"));
  const ana = await world.open(null, holding(seats));
  await ana.sees("Finished games (20)");
  await ana.start("friend", "hangman");
  await ana.state();
  await ana.goHome();
  await ana.sees("Your games (23)");
});

test("a tab in the background says that its turn has come, and chimes if asked to", async () => {
  const beto = await host("Beto", { rounds: 2 });
  const prepare = (page) =>
    page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        if (this.context.state === "running" && document.hidden) window.notes++;
        start.call(this, when);
      };
    });
  const ana = await world.open("Ana", { url: linkTo(beto.room), prepare });
  const { page } = ana;
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const tab = async () => [await page.title(), await page.locator("link[rel=icon]").getAttribute("href")];
  const usual = [`Hangman · ${beto.room} · Adivina`, "icon.svg"];

  await ana.click("Join");
  await ana.state();
  await setHidden(true);
  assert.deepEqual(await tab(), usual);
  await beto.send({ type: "set_secret", secret: "a" });
  await ana.seesWord("_");
  assert.deepEqual(await tab(), [`● Your turn! · ${usual[0]}`, "icon-turn.svg"]);
  assert.equal(await page.evaluate(() => window.notes), 0);
  await setHidden(false);
  assert.deepEqual(await tab(), usual);

  await ana.click("Theme and sound");
  await page.getByRole("switch", { name: "Chime" }).check();
  await ana.click("Close");
  await ana.tap("a");
  await ana.goOn();
  await ana.state(({ players }) => players[1].rematch);
  await setHidden(true);
  await beto.send({ type: "rematch" });
  await page.waitForFunction(() => window.notes > 0);
});

test("the link of a room that is gone, locked or full says so at once, and the door opens by itself", async () => {
  const ana = await world.open(null, { url: linkTo("AAAAAA") });
  const offersNoSeat = async () => assert.equal(await ana.page.getByText(/invite[sd]|^Join$/).count(), 0);
  await ana.sees("No room has that code.");
  await offersNoSeat();

  const beto = await host("Beto");
  const { joined } = await scripted(world.server, { type: "join", room: beto.room });
  await ana.page.goto(linkTo(beto.room, "."));
  await ana.sees("The room is full.");
  await ana.sees("“Continue on another device”");
  await offersNoSeat();

  await beto.send({ type: "configure", locked: true });
  await beto.send({ type: "remove", player: joined.player });
  await ana.page.reload();
  await ana.sees("The room is locked to newcomers.");
  await offersNoSeat();
  await beto.send({ type: "configure", locked: false });
  await ana.sees("Beto invites you to play!");
  assert.equal(beto.state.players.length, 1);
});

test("a private link moves a seat, and its token reaches neither a URL nor the address bar", async () => {
  const urls = [];
  function prepare(page) {
    page.on("request", (request) => urls.push(request.url().split("#")[0]));
    page.on("websocket", (socket) => urls.push(socket.url()));
  }
  const { ana, beto } = await match(world, "hangman", "sol", { beto: { prepare } });
  const [{ token, room }] = await savedSeats(beto);
  await beto.click(beto.t.moveSeat);
  await beto.sees("This is not the invite.");
  await beto.click("Show my private link");
  await beto.page.getByRole("img", { name: "QR code of your private link" }).waitFor();
  const link = await beto.field("Private link").inputValue();
  assert.equal(link, `${world.server.url}#private=${room}&seat=${token}`);

  const tablet = await world.open(null, { url: link, prepare });
  await tablet.sees("This is Beto’s seat");
  assert.equal(tablet.page.url(), linkTo(room));
  await tablet.page.reload();
  await tablet.click("Continue as Beto");
  await tablet.tap("s");
  await ana.seesWord("s__");
  await tablet.page.reload();
  await tablet.seesWord("s__");
  await tablet.page.goBack();
  assert(![...urls, tablet.page.url()].some((url) => url.includes(token)));

  // Ana's browser holds the other seat, and a link that is damaged opens none.
  await ana.goHome();
  await ana.enterCode(link);
  await ana.sees("This browser already has another seat in the room.");
  await (await world.open(null, { url: link.slice(0, -1) })).sees("That private link no longer opens a seat.");
});

test("a spectator and a projector come back into a locked room, and only a pass lets a new one in", async () => {
  const profe = await host("Profe", { guessers: 30 });
  const tv = `${world.server.url}?tv=${profe.room}`;
  const inside = [await world.open(null, { url: linkTo(profe.room, "&watch") }), await world.open(null, { url: tv })];
  for (const person of inside) await person.state();
  await profe.send({ type: "configure", locked: true });
  for (const person of inside) {
    const [{ you }, url] = [await person.state(), person.page.url()];
    await person.page.reload();
    assert.deepEqual([(await person.state()).you, person.page.url()], [you, url]);
  }

  const late = await world.open(null, { url: tv });
  await late.sees("Use the host’s projector link");
  await late.page.goto(`${tv}#${new URLSearchParams({ pass: profe.joined.pass })}`);
  await late.state();
  assert.equal(late.page.url(), tv);
});

test("whoever comes back to a quick match follows it into the room of someone who also waited", async () => {
  const line = wire();
  const ana = await world.open("Ana", line);
  await ana.seek("toros_vacas");
  const alone = await ana.state();
  const watcher = await scripted(world.server, { type: "watch", room: alone.room });
  await ana.goHome();
  await watcher.sees(({ players }) => !players[0].online);
  const { joined } = await scripted(world.server, { type: "quick_match", game: "toros_vacas", name: "Beto" });
  assert.notEqual(joined.room, alone.room);

  await rows(ana).click();
  await ana.state(({ players }) => players.length === 2);
  assert.equal(ana.page.url(), linkTo(joined.room));
  assert.deepEqual(
    (await savedSeats(ana)).map(({ room }) => room),
    [joined.room],
  );
  const before = line.socket;
  before.close();
  await eventually("the page reconnects", () => line.socket !== before);
  assert(line.socket.url().endsWith(`/ws?room=${joined.room}`));
});
