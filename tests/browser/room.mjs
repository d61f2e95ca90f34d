// Ways to get people into a room, for the tests of what happens there.

import { scripted } from "./scripted.mjs";

/** A person who opens an invite and takes a seat, or with `action`, something else that the door offers. */
export async function guest(world, name, link, { action = "join", ...options } = {}) {
  const player = await world.open(name, { ...options, url: link });
  await player.click(player.t[action]);
  await player.page.locator("main.room").waitFor();
  return player;
}

/** Ana opens a room, described as in the protocol's `create`. */
export async function hosted(world, room, options) {
  const ana = await world.open("Ana", options);
  await ana.create(room);
  await ana.page.locator("main.room").waitFor();
  const link = ana.page.url();
  return { ana, link, code: new URL(link).searchParams.get("room") };
}

/** Ana and Beto, each in a browser. */
export async function pair(world, room, options = {}) {
  const opened = await hosted(world, room, options.ana);
  return { ...opened, beto: await guest(world, "Beto", opened.link, options.beto) };
}

/** Ana in a browser, against a scripted Beto. */
export async function againstScript(world, room, options) {
  const opened = await hosted(world, room, options);
  const beto = await scripted(world.server, { type: "join", room: opened.code, name: "Beto" });
  await beto.sees(() => true);
  return { ...opened, beto };
}

/** A scripted teacher with a list, Ana in a browser, and scripted classmates. */
export async function lesson(world, rules, secrets, classmates, options) {
  const teacher = await scripted(world.server, { type: "create", game: "hangman", name: "Profe", rules });
  const { room } = teacher.joined;
  await teacher.send({ type: "set_list", secrets: secrets.map((secret) => ({ secret, hint: "🦁" })) });
  const link = `${world.server.url}?room=${room}`;
  const pupils = [];
  for (const name of classmates) pupils.push(await scripted(world.server, { type: "join", room, name }));
  return { teacher, pupils, link, ana: await guest(world, "Ana", link, options) };
}

/** Has a scripted player make guesses: the letters of a string, or the items of an array. */
export async function plays(player, guesses) {
  await player.sees(({ can }) => can.includes("guess"));
  for (const guess of guesses) await player.send({ type: "guess", guess });
}

/** Waits for the heading that says how the room stands. */
export function heads({ page }, name) {
  return page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
}

/** Types on the physical keyboard, once it is the player's move. */
export async function types(player, keys) {
  await player.page.locator(".keyboard, .toros.playing").waitFor();
  await player.page.keyboard.type(keys);
}

/** The text of each cell of the match's table. */
export function tableOf({ page }) {
  return page
    .locator(".league tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll(".place, th span span, td")].map((cell) => cell.textContent)),
    );
}
