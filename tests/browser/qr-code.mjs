// Checks the QR code of an invitation.

import assert from "node:assert/strict";

export async function seesQrCode({ page }, link) {
  const image = page.getByRole("img", { name: "QR code" });
  await image.evaluate((element) => element.decode());
  assert.equal(new URL(await image.getAttribute("src"), link).searchParams.get("text"), link);
}
