import { readFileSync } from 'node:fs';
import { launchChromium } from '../e2e/support/chromium.js';

// Draws the installed app's icons from icon.svg. After changing that, run `npx tsx build/draw-icons.js`.

const DRAWING = readFileSync('src/web/icon.svg', 'utf8');
const TILE_COLOR = '#14181f';

/** Android and iOS cut their own shapes, so their icons fill the square, and leave a margin to cut into. */
const ICONS = [
  { name: '192', size: 192, margin: 0, background: 'none' },
  { name: '512', size: 512, margin: 0, background: 'none' },
  { name: 'maskable', size: 512, margin: 56, background: TILE_COLOR },
  { name: 'apple', size: 180, margin: 6, background: TILE_COLOR },
];

const browser = await launchChromium();
for (const { name, size, margin, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="display: grid; margin: ${margin}px; background: ${background}">${DRAWING}`);
  await page.screenshot({ path: `src/web/site/public/icon-${name}.png`, omitBackground: true });
}
await browser.close();
