// A tour of every screen: axe-core finds nothing serious, and nothing is wider than the window.
// With SCREENSHOTS set to a folder, it also saves a picture of each.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, setUp } from "./browser.mjs";

const world = setUp(["--grace", "1s"]);

const LOOKS = {
  "phone-light-es": { viewport: PHONE, colorScheme: "light", locale: "es" },
  "desktop-dark-en": { viewport: DESKTOP, colorScheme: "dark", locale: "en" },
};

for (const [name, look] of Object.entries(LOOKS)) {
  const open = (who, url) => world.open(who, { ...look, url });

  async function inspect(screen, { page }, text) {
    await page.getByText(text).first().waitFor();
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${screen}.png`) });
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], preload: false }),
    );
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
    assert.deepEqual(serious, [], screen);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      look.viewport.width,
      screen,
    );
  }

  test(`${name}: from the first screen through a round of hangman`, async () => {
    const ana = await open("Ana");
    const { t } = ana;
    await inspect("home", ana, t.tagline);
    await ana.start("friend", "hangman", { listed: true, seconds: 300 });
    await inspect("waiting", ana, t.status.invite);
    const link = await ana.invite();

    const beto = await open("Beto");
    await beto.click(t.optionsTitle);
    await inspect("options", beto, t.options.listed);
    await beto.start("opponent", "hangman");
    await inspect("lobby", beto, t.offers.guesser);
    await beto.page.goto(link);
    await inspect("door", beto, t.invited);
    await beto.click(t.join);
    await inspect("setting", beto, t.getReady);
    await ana.setWord("---");
    await inspect("refused", ana, t.flaws.noLetter());
    await ana.setWord("Mariposa azul", "🦋");
    await ana.say("¡Suerte!");
    await beto.sees("¡Suerte!");
    await beto.tap("aeitsno");
    await inspect("hangman", beto, t.hit("O", 1));
    await ana.click(t.showFigure.tree);
    await ana.click(t.showSecret);
    await inspect("hangman-setter", ana, t.hideSecret);

    const cleo = await open("Cleo", link);
    await cleo.click(t.join);
    await inspect("full", cleo, t.errors.room_full);
    await cleo.click(t.watch);
    await inspect("spectator", cleo, t.status.guessing("Beto"));
    await beto.click(t.resign);
    await inspect("confirm", beto, t.sureResign);
    await beto.click(t.cancel);

    await beto.tap("mrpzul");
    await inspect("won", beto, t.status.won);
    await inspect("lost", ana, t.status.lost);
    await ana.click(t.history);
    await inspect("history", ana, t.wonBy("Beto"));
    await ana.page.getByRole("button", { name: t.round(1) }).click();
    await ana.click(t.nextMove);
    await inspect("replay", ana, t.hit("A", 3));
  });

  test(`${name}: a quick match of toros y vacas`, async () => {
    const [ana, beto] = [await open("Ana"), await open("Beto")];
    const { t } = ana;
    for (const player of [ana, beto]) {
      await player.start("opponent", "toros_vacas");
      await player.page.getByRole("dialog").getByRole("button", { name: t.quickMatch }).click();
      if (player === ana) await inspect("searching", ana, t.status.searching);
    }
    await ana.setCode("4341");
    await inspect("toros-empty", beto, t.status.guess.toros_vacas);
    await beto.page.keyboard.type("4222\n4422\n3451\n6134\n43");
    await inspect("toros", beto, t.guessesLeft(6));
    await beto.page.keyboard.type("41\n");
    await inspect("review", beto, t.review);
    await beto.page.close();
    await inspect("claim", ana, t.freeSeat);
    await ana.page.getByRole("button", { name: t.invite }).click();
    await inspect("invite", ana, t.copyLink);
    await ana.page.routeWebSocket(/\/ws$/, (socket) => socket.close());
    await ana.page.reload();
    await inspect("offline", ana, t.reconnecting);
  });

  test(`${name}: a party and its projector`, async () => {
    const host = await open("Profe");
    const { t } = host;
    await host.start("party", "hangman", { party: true });
    const link = await host.invite();
    await host.setWord("jirafa", "🦒");
    const [ana, beto] = [await open("Ana", link), await open("Beto", link)];
    await ana.click(t.join);
    await beto.click(t.join);
    const projector = await host.newTab(`${link}&projector`);
    await inspect("projector-waiting", projector, t.gathered(2));
    await inspect("party-waiting", host, t.gathered(2));
    await inspect("party-guest", ana, t.status.starting("Profe"));
    await host.click(t.start);
    await beto.tap("ae");
    await ana.tap("jiraf");
    await inspect("projector", projector, t.endings.solved);
    await inspect("party-setter", host, t.endings.solved);
    await inspect("party-solved", ana, t.status.solvedEarly);
    await beto.tap("bcdghk");
    await inspect("projector-ranking", projector, t.ranking);
    await inspect("party-ranking", beto, t.ranking);
  });
}
