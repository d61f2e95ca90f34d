// A teacher's steps in the browser tests, and a server that can be killed under a class.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import readExcel from "read-excel-file/node";
import writeExcel from "write-excel-file/node";
import { Player, setUp } from "./browser.mjs";
import { startServer } from "./server.mjs";

export const SCREEN = { width: 1280, height: 720 };

/** As `setUp`, with the rooms on disk and `crash()`, which is a `kill -9` and a start at the same address. */
export function setUpSchool(moreFlags = []) {
  const folder = mkdtempSync(join(tmpdir(), "adivina-"));
  // Scripts play faster than a class may.
  const flags = ["--database", join(folder, "rooms.db"), "--no-client-limits", ...moreFlags];
  const world = setUp(flags);
  after(() => rmSync(folder, { recursive: true, force: true }));
  world.crash = async () => {
    await world.server.stop("SIGKILL");
    world.server = await startServer([...flags, "--listen", new URL(world.server.url).host]);
  };
  return world;
}

/** A file of these rows, as a file chooser takes it. */
export async function workbook(name, rows) {
  return { name, mimeType: "application/octet-stream", buffer: await writeExcel(rows).toBuffer() };
}

export class Teacher extends Player {
  /** Opens the first screen in a new browser, and goes to "Class or group". */
  static async arrive(world, options = {}) {
    const teacher = await world.open(null, { ...options, as: Teacher });
    await teacher.press(teacher.c.title);
    return teacher;
  }

  async paste(text) {
    await this.field(this.c.pasteHere).fill(text);
    await this.click(this.c.readList);
  }

  async pick(file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(this.c.pickFile)]);
    await chooser.setFiles(file);
  }

  /** The entries that will be played, once there are so many, each as "word hint". */
  async entries(count, game = "hangman") {
    await this.page.getByText(this.c.picked[game](count), { exact: true }).waitFor();
    const rows = await this.page.locator(".entries li:not(.off) label > span").allTextContents();
    return rows.map((row) => row.trim());
  }

  /** Names the list on show. */
  async nameList(name) {
    await this.press(this.c.settings);
    await this.field(this.c.keptAs).fill(name);
    await this.click(this.t.done);
  }

  /** In the open form for a class. */
  async pasteClass(name, pupils) {
    await this.field(this.c.className).fill(name);
    await this.page.getByLabel(this.c.pasteNames).fill(pupils);
  }

  /** Opens a room with the list on show, as `classic` or as `challenge`, and resolves to its invite. */
  async launch(format) {
    await this.press(this.c.ways[format].title);
    return this.invite();
  }

  /** The one tap that starts a word of a list. */
  deal(number, of) {
    return this.click(this.c[number === 1 ? "startOf" : "nextOf"].hangman(number, of));
  }

  /** The link that opens the projector on another computer. */
  async projectorLink() {
    await this.click(this.c.projector);
    const link = await this.field(this.c.projectorLink).inputValue();
    await this.click(this.t.close);
    return link;
  }

  /** The open report's grid: the words in order, and each pupil's cells by name. */
  async grid() {
    await this.page.locator(".grid table").waitFor();
    const [[, ...words], ...rows] = await this.page
      .locator(".grid tr")
      .evaluateAll((all) =>
        all.map((row) => [...row.cells].map((cell) => (cell.querySelector("b") ?? cell).textContent.trim())),
      );
    return { words, cells: new Map(rows.map(([name, ...cells]) => [name, cells])) };
  }

  /** Downloads the open report, and resolves to the rows of each of its sheets. */
  async download() {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(this.c.download)]);
    return (await readExcel(await file.path())).map(({ data }) => data);
  }
}
