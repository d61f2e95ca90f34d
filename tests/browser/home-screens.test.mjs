// A tour of the screens outside a room, in both languages. See audit.mjs for what each must pass.

import { test } from "node:test";
import { inspect } from "./audit.mjs";
import { setUp } from "./browser.mjs";
import { scripted } from "./scripted.mjs";
import { cutOff } from "./wire.mjs";

const world = setUp();

const host = (name, more) => scripted(world.server, { type: "create", game: "hangman", role: "setter", name, ...more });
const doorOf = (room) => `${world.server.url}?room=${room}`;

for (const locale of ["es", "en"]) {
  test(`${locale}: the first screen and its dialogs`, async () => {
    const ana = await world.open("Ana", { locale });
    const { t, page } = ana;
    await inspect(ana, "home", t.pickCompany);
    await ana.click(t.haveCode);
    await inspect(ana, "code", t.codeOrLink);
    await ana.click(t.close);

    await ana.choose(t.games.toros_vacas);
    await ana.press(t.ways.computer.title);
    await inspect(ana, "levels", t.levelsExplained.easy);
    await page.locator("dialog summary").first().click();
    await page.getByText(t.presets.hard).scrollIntoViewIfNeeded();
    await inspect(ana, "presets", t.presets.classic);
    await page.getByText(t.moreOptions).click();
    await page.getByText(t.options.distinct).scrollIntoViewIfNeeded();
    await inspect(ana, "options", t.options.distinct);
    await ana.click(t.close);

    await host("Beto", { public: true, rules: { turn_seconds: 60 } });
    await host("María de los Ángeles", { public: true, rules: { format: "duel", rounds: 3 } });
    await ana.start("opponent", "hangman");
    await inspect(ana, "lobby", "María");
    await cutOff(page);
    await page.reload();
    await inspect(ana, "home-offline", t.reconnecting);
  });

  test(`${locale}: doors, and the games that they lead to`, async () => {
    const ana = await world.open(null, { locale, url: doorOf("AAAAAA") });
    const { t, page } = ana;
    await inspect(ana, "door-gone", t.goneAdvice);
    await ana.click(t.settings);
    await inspect(ana, "settings", t.sound);
    const rules = [{ guessers: 30 }, { rounds: 4 }, { format: "duel", rounds: 3 }];
    const hosts = await Promise.all(
      ["Profe", "Beto", "María de los Ángeles"].map((name, at) => host(name, { rules: rules[at] })),
    );
    for (const { joined } of hosts) {
      await page.goto(doorOf(joined.room));
      if (joined === hosts[1].joined) await inspect(ana, "door", t.invitedBy("Beto"));
      await ana.field(t.yourName).fill("Ana");
      await ana.click(t.join);
      await ana.state();
    }
    await ana.click(t.moveSeat);
    await ana.click(t.showPrivateLink);
    await inspect(ana, "private-link", t.onlyForYou);
    const other = await world.open(null, { locale, url: await ana.field(t.privateLink).inputValue() });
    await inspect(other, "door-private", t.seatOfExplained);
    await other.page.goto(doorOf(hosts[1].joined.room));
    await inspect(other, "door-full", t.errors.room_full);
    await hosts[1].send({ type: "configure", locked: true });
    await other.page.reload();
    await inspect(other, "door-locked", t.lockedAdvice);

    await page.goto(world.server.url);
    await inspect(ana, "your-games", t.groupOf("Profe"));
    await ana.start("friend", "hangman");
    await inspect(ana, "room-new", t.formatsExplained.classic);
    await ana.insistOn("sol");
    await ana.sees(t.secretReady);
    await ana.click(t.changeGame);
    await inspect(ana, "change-game", t.secretDiscarded);
  });
}
