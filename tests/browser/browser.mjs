// Chromium, a server, and the steps that players take in the tests.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { loadPhrases } from "../../client/text/language.js";
import { PATIENCE_MS, eventually } from "./eventually.mjs";
import { launchChromium } from "./programs.mjs";
import { startServer } from "./server.mjs";

export const PHONE = { width: 390, height: 780 };
export const DESKTOP = { width: 1200, height: 800 };

const [es, en] = await Promise.all(["es", "en"].map(loadPhrases));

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
  async function open(name, { url = world.server.url, prepare, ...options } = {}) {
    const context = await browser.newContext({
      viewport: PHONE,
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
    const player = new Player(await context.newPage(), options.locale?.startsWith("es") ? es : en);
    await prepare?.(player.page);
    await player.page.goto(url);
    if (name) await player.field(player.t.yourName).fill(name);
    return player;
  }
  return world;
}

export class Player {
  constructor(page, words) {
    this.page = page;
    this.t = words;
  }

  /** Opens another tab of the same browser. */
  async newTab(url) {
    const tab = new Player(await this.page.context().newPage(), this.t);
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

  /** On the first screen, chooses a game and its options, which go by the client's names for them. */
  async choose(game, { format, preset, ...options } = {}) {
    const { page, t } = this;
    await page.getByRole("radio", { name: t.games[game] }).check();
    if (format) await page.getByRole("radio", { name: t.formats[format] }).check();
    if (!preset && Object.keys(options).length === 0) return;
    await this.click(t.optionsTitle);
    if (preset) await page.getByRole("radio", { name: t.presets[preset] }).check();
    await page.getByText(t.moreOptions).click();
    for (const [key, value] of Object.entries(options)) {
      const name = t.options[key];
      if (typeof value === "boolean") await page.getByRole("switch", { name }).setChecked(value);
      else await page.getByRole("combobox", { name }).selectOption(String(value));
    }
    await this.click(t.optionsDone);
  }

  /** From the first screen, plays a `friend`, the `computer` or an `opponent`. */
  async start(way, game, options) {
    await this.choose(game, options);
    await this.page.getByRole("button", { name: this.t.ways[way][0] }).click();
  }

  /** Resolves to the page's state of its room, once it has one that passes a test. */
  state(test = () => true) {
    const read = () => this.page.evaluate(async () => (await import("./app.js")).app.state);
    return eventually(`the page has a state: ${test}`, async () => {
      const state = await read();
      return state && test(state) && state;
    });
  }

  /** Goes to the first screen, and keeps any seat. */
  goHome() {
    return this.page.getByRole("link", { name: "Adivina" }).click();
  }

  /** Opens a room that the test describes as in the protocol's `create`, without the menus. */
  create(room) {
    return this.page.evaluate(async (room) => (await import("./net/session.js")).create(room), room);
  }

  invite() {
    return this.field(this.t.inviteLink).inputValue();
  }

  async setWord(secret, hint = "") {
    await this.field(this.t.secretWord).fill(secret);
    await this.field(this.t.optionalHint).fill(hint);
    await this.click(this.t.setSecret);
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
  await (game === "hangman" ? ana.setWord(secret) : ana.setCode(secret));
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
