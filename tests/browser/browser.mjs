// Chromium, a server, and the steps that players take in the tests.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { PATIENCE_MS, eventually } from "./eventually.mjs";
import { launchChromium } from "./programs.mjs";
import { scripted } from "./scripted.mjs";
import { startServer } from "./server.mjs";
import { phrasesIn } from "./source.mjs";

export const PHONE = { width: 390, height: 780 };
export const DESKTOP = { width: 1200, height: 800 };

const [es, en] = await Promise.all(["es", "en"].map(phrasesIn));

/**
 * Gives a file's tests a server and a browser. A script error or a breach of the
 * Content-Security-Policy on any page fails the test.
 */
export function setUp(serverArgs = []) {
  const world = { open };
  const errors = [];
  let browser;

  before(async () => {
    world.server = await startServer(["--bot-pace", "10ms", ...serverArgs]);
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), world.server?.stop()]));

  /** A person with a browser of their own. `prepare` gets the page before it loads. */
  async function open(name, { url = world.server.url, prepare, as: Role = Player, ...options } = {}) {
    const context = await browser.newContext({
      viewport: PHONE,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
    const player = new Role(await context.newPage(), options.locale?.startsWith("es") ? es : en);
    await prepare?.(player.page);
    // An invite asks for a name. The first screen does not, so there it is one from an earlier visit.
    const isInvite = new URL(url).searchParams.has("room");
    if (name && !isInvite) await player.page.addInitScript(keepName, name);
    await player.page.goto(url);
    if (name && isInvite) await player.field(player.t.yourName).fill(name);
    return player;
  }
  return world;
}

/** In the page. */
function keepName(name) {
  if (!location.protocol.startsWith("http")) return;
  const saved = JSON.parse(localStorage["adivina.preferences"] ?? "{}");
  localStorage["adivina.preferences"] = JSON.stringify({ name, ...saved });
}

export class Player {
  /** The last state that came on the page's present connection. */
  #state = null;

  constructor(page, { t, c }) {
    Object.assign(this, { page, t, c });
    page.on("websocket", (socket) => {
      this.#state = null;
      socket.on("framereceived", ({ payload }) => {
        const frame = JSON.parse(payload);
        if (frame.type === "state") this.#state = frame;
      });
    });
  }

  /** Opens another tab of the same browser. */
  async newTab(url) {
    const tab = new Player(await this.page.context().newPage(), this);
    await tab.page.goto(url);
    return tab;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  /** Presses a button that asks first, and says yes. */
  async confirm(name, action = name) {
    await this.click(name);
    await this.page.getByRole("dialog").last().getByRole("button", { name: action, exact: true }).click();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Waits for the word to show as a mask, such as `_a_a`. */
  seesWord(mask) {
    const spell = (word) => [...word].map((glyph) => (glyph === "_" ? this.t.blank : glyph)).join(" ");
    return this.page.getByRole("img", { name: mask.split(" ").map(spell).join(", "), exact: true }).waitFor();
  }

  /** Clicks the button whose name has these words in it. */
  press(words) {
    return this.page.getByRole("button", { name: words }).click();
  }

  /** Picks one of a few choices, and waits until the page holds it. */
  async choose(name) {
    await this.page.getByRole("radio", { name }).click();
    await this.page.getByRole("radio", { name, checked: true }).waitFor();
  }

  /** Fills in the rules on show, which go by the client's names for them. */
  async setRules({ preset, ...options }) {
    const { page, t } = this;
    if (preset) await this.choose(t.presets[preset]);
    if (Object.keys(options).length > 0) await page.getByText(t.moreOptions).click();
    for (const [key, value] of Object.entries(options)) {
      const name = t.options[key];
      if (typeof value === "boolean") await page.getByRole("switch", { name }).setChecked(value);
      else await page.getByRole("combobox", { name }).selectOption(String(value));
    }
  }

  /** From the first screen, plays a `friend` or the `computer`, or looks for an `opponent`. */
  async start(way, game, { format, level = "normal", ...rules } = {}) {
    const { page, t } = this;
    const hasRules = Object.keys(rules).length > 0;
    await this.choose(t.games[game]);
    await this.press(t.ways[way].title);
    if (way === "computer" && (format || hasRules)) await page.locator("dialog summary").first().click();
    if (format) await this.choose(t.formats[format]);
    if (way === "computer") {
      await this.setRules(rules);
      await this.press(new RegExp(`^${t.levels[level]}`));
    } else if (hasRules) {
      await this.changeRules(rules);
    }
  }

  /** In a room, as its host. */
  async changeRules(rules) {
    await this.click(this.t.changeGame);
    await this.setRules(rules);
    await this.click(this.t.applyChange);
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  /** From the first screen, asks for a quick match. */
  async seek(game, options) {
    await this.start("opponent", game, options);
    await this.press(new RegExp(`^${this.t.wait}`));
  }

  /** On the first screen, enters a code or a link. */
  async enterCode(typed) {
    if (!(await this.field(this.t.codeOrLink).isVisible())) await this.click(this.t.haveCode);
    await this.field(this.t.codeOrLink).fill(typed);
    await this.click(this.t.join);
  }

  /** Resolves to the state of the room that the page shows, once it has one that passes a test. */
  async state(test = () => true) {
    await this.page.locator("main.room, main.projector").waitFor();
    const isShown = (state) => state && this.page.url().includes(state.room);
    return eventually(`the page has a state: ${test}`, () => isShown(this.#state) && test(this.#state) && this.#state);
  }

  /** Goes to the first screen, and keeps any seat. */
  goHome() {
    return this.page.getByRole("link", { name: "Adivina" }).click();
  }

  /** Opens a room that the test describes as in the protocol's `create`, without the menus. */
  async create(request) {
    const url = new URL("./", this.page.url()).href;
    const name = await this.page.evaluate(() => JSON.parse(localStorage["adivina.preferences"] ?? "{}").name);
    const creator = await scripted({ url }, { type: "create", name, ...request });
    const { room, token } = creator.joined;
    const keep = (seat) =>
      (localStorage["adivina.seats"] = JSON.stringify([seat, ...JSON.parse(localStorage["adivina.seats"] ?? "[]")]));
    await this.page.evaluate(keep, { room, token, game: request.game });
    await this.page.goto(`${url}?room=${room}`);
    // A class's room asks who is there.
    const asHost = this.button(this.t.runRoom);
    await asHost.or(this.page.locator("main.room")).waitFor();
    if (await asHost.isVisible()) await asHost.click();
    await this.state();
    creator.close();
  }

  invite() {
    return this.field(this.t.inviteLink).inputValue();
  }

  async setWord(secret, hint = "") {
    await this.field(this.t.secretWord).fill(secret);
    await this.field(this.t.optionalHint).fill(hint);
    await this.click(this.t.setSecret);
  }

  /** Hides a word among friends, whether or not the room's dictionary has it. */
  async insistOn(secret, hint) {
    await this.setWord(secret, hint);
    const [field, anyway] = [this.field(this.t.secretWord), this.button(this.t.hideAnyway)];
    await eventually("the word is judged", async () => (await anyway.isVisible()) || !(await field.isVisible()));
    if (await anyway.isVisible()) await anyway.click();
  }

  /** Asks for the next round, and hides no secret for it yet. */
  goOn() {
    const { nextRound, rematch, playAgain, acceptChange, hideLater } = this.t;
    return this.press(new RegExp(`^(${[nextRound, rematch, playAgain, acceptChange, hideLater].join("|")})$`));
  }

  async setCode(code) {
    await this.tap(code);
    await this.click(this.t.setSecret);
  }

  async tryCode(code) {
    await this.tap(code);
    await this.click(this.t.tryCode);
  }

  /** Taps keys on the screen. */
  async tap(keys) {
    for (const key of keys) await this.click(key);
  }

  async say(text) {
    await this.page.getByPlaceholder(this.t.saySomething).fill(text);
    await this.click(this.t.send);
  }
}

/** Ana opens a room and sets the secret, and Beto joins by her link, ready to guess. */
export async function match(world, game, secret, { rules, ana: forAna, beto: forBeto } = {}) {
  const ana = await world.open("Ana", forAna);
  await ana.start("friend", game, rules);
  const link = await ana.invite();
  await (game === "hangman" ? ana.insistOn(secret) : ana.setCode(secret));
  const beto = await world.open("Beto", { ...forBeto, url: link });
  await beto.click(beto.t.join);
  await beto.sees(beto.t.status.guess[game]);
  return { ana, beto, link };
}

/** The frames of one type that a page sends from now on. Pass `record` as `prepare`. */
export function sentFrames(type) {
  const frames = [];
  const record = (page) =>
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        const frame = JSON.parse(payload);
        if (frame.type === type) frames.push(frame);
      }),
    );
  return { frames, record };
}
