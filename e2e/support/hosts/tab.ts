import { randomUUID } from 'node:crypto';
import { once as emitted } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { once } from 'es-toolkit';
import { build } from 'vite';
import { afterAll, onTestFinished } from 'vitest';
import { launchProfile } from '../chromium.js';

const stops = [];
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
});

/** Serves the page under every folder. The host keeps a database for each, so a new folder is a new start. */
async function servePage() {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'import.meta.env.PAYDATA_RELEASE': '"test"' },
    worker: { format: 'es' },
    build: {
      write: false,
      minify: false,
      rollupOptions: { input: fileURLToPath(new URL('tab-page.ts', import.meta.url)) },
    },
  });
  const html = `<script type="module" src="/${output.find(({ isEntry }) => isEntry).fileName}"></script>`;
  const server = createServer(({ url }, response) => {
    const file = output.find(({ fileName }) => url === `/${fileName}`);
    response.writeHead(200, {
      'content-type': file ? 'text/javascript' : 'text/html',
      'cache-control': 'max-age=3600',
    });
    response.end(file ? (file.code ?? file.source) : html);
  });
  await emitted(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** With a profile, since a private window keeps IndexedDB in memory. */
async function startBrowser() {
  const profile = mkdtempSync(join(tmpdir(), 'paydata-'));
  stops.push(() => rmSync(profile, { recursive: true, force: true }));
  const browser = await launchProfile(profile);
  stops.push(() => browser.close());
  return browser;
}

const start = once(() => Promise.all([servePage(), startBrowser()]));

/** The static site's host, in Chromium: its pipes, its worker and IndexedDB. */
export async function tabDriver() {
  const [origin, browser] = await start();
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const listeners = [];
  await page.exposeFunction('tell', (line, name, message) => listeners[line](name, message));
  await page.goto(`${origin}/${randomUUID()}/`);
  const inPage = (...given) => page.evaluate(([name, ...values]) => harness[name](...values), given);
  return {
    gmSecret: await inPage('gmSecret'),
    async call(...given) {
      const { value, error } = await inPage('call', ...given);
      if (error) throw new Error(error);
      return value;
    },
    async connect(hear) {
      const line = listeners.push(hear) - 1;
      await inPage('connect', line);
      return { ask: (name, message) => inPage('ask', line, name, message) };
    },
    restart: () => page.reload(),
    fillDiskAt: (words) => inPage('fillDiskAt', words),
    passDays: (days) => inPage('passDays', days),
  };
}
