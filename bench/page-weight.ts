import { gzipSync } from 'node:zlib';
import { launchChromium } from '../e2e/support/chromium.js';
import { shippedScenario } from '../src/server/testing/shipped.js';
import type { Figure } from './support/figures.js';
import { openTable, PAYDATA, withServer } from './support/servers.js';

/** Opens a hacker's link in a browser, and weighs what it fetches before the hacker can act. */
export function measure(): Promise<Figure[]> {
  return withServer(PAYDATA, async (server) => {
    const ticket = await openTable(server, JSON.stringify(shippedScenario('first-run')));
    const [hacker] = (await server.connect().emitWithAck('join', ticket)).value.invitations.invites;
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const scripts: Promise<{ gzipped: number; sent: number }>[] = [];
      page.on('response', (response) => {
        if (response.request().resourceType() !== 'script') return;
        scripts.push(
          Promise.all([response.body(), response.request().sizes()]).then(([body, sizes]) => ({
            gzipped: gzipSync(body).length,
            sent: sizes.responseBodySize,
          })),
        );
      });
      await page.goto(new URL(`/#/seat/${hacker.secret}`, server.link).href);
      await page.getByRole('region', { name: 'What to do' }).waitFor();
      const sizes = await Promise.all(scripts);
      const kilobytes = (how: 'gzipped' | 'sent'): number => sizes.reduce((sum, size) => sum + size[how], 0) / 1000;
      return [
        { label: "Script on a hacker's page, gzipped", value: kilobytes('gzipped'), unit: 'kB', atMost: 250 },
        { label: "Script on a hacker's page, as sent", value: kilobytes('sent'), unit: 'kB', atMost: 250 },
      ];
    } finally {
      await browser.close();
    }
  });
}
