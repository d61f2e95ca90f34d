// Prints the bytes, headers included, that Chromium receives on a first visit to the given URL.

import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

const executablePath =
  process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
let bytes = 0;
try {
  const page = await browser.newPage();
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  network.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await page.goto(process.argv[2], { waitUntil: 'networkidle' });
  // A page that broke halfway would look light.
  await page.getByRole('button').first().waitFor({ timeout: 5000 });
} finally {
  await browser.close();
}
console.log(bytes);
