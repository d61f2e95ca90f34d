// Checks the QR code of an invitation.

import assert from "node:assert/strict";
import { encode } from "uqr";

/** In the page: whether the middle of each module is painted. */
function modulesOf(picture) {
  const size = picture.viewBox.baseVal.width;
  const isDark = (x, y) => picture.querySelector("path").isPointInFill(new DOMPoint(x + 0.5, y + 0.5));
  return Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => isDark(x, y)));
}

export async function seesQrCode({ page }, link) {
  const drawn = await page.getByRole("img", { name: "QR code" }).evaluate(modulesOf);
  assert.deepEqual(drawn, encode(link, { border: 4, ecc: "M" }).data);
}
