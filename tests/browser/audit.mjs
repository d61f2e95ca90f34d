// What every screen must pass: axe-core finds nothing serious in either theme, and nothing is wider
// than the window at any size. With SCREENSHOTS set to a folder, it also saves a picture of each size.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";

/** The first is a phone at 200% zoom. */
const SIZES = [
  { width: 195, height: 422 },
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
];

async function seriousFindings(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
}

/** In the page: by how many pixels the page or an open dialog scrolls sideways. */
function overflow() {
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

/** Checks what a player's page shows, once it shows `text`. The page must follow the device's theme. */
export async function inspect({ page }, screen, text) {
  if (text) await page.getByText(text).filter({ visible: true }).first().waitFor();
  const [usual, language] = [page.viewportSize(), await page.locator("html").getAttribute("lang")];
  const folder = process.env.SCREENSHOTS;
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    assert.deepEqual(await seriousFindings(page), [], `${screen}, ${colorScheme}`);
    // A theme changes no size, so only pictures need both.
    if (colorScheme === "dark" && !folder) continue;
    for (const size of SIZES) {
      await page.setViewportSize(size);
      if (folder)
        await page.screenshot({ path: join(folder, `${screen}-${language}-${colorScheme}-${size.width}.png`) });
      assert.equal(await page.evaluate(overflow), 0, `${screen} is too wide for ${size.width} px`);
    }
    await page.setViewportSize(usual);
  }
}
