import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/** The built site's files, by their paths in it. */
export function builtSite() {
  const paths = readdirSync(SITE, { recursive: true }).filter((path) => statSync(join(SITE, path)).isFile());
  return new Map(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(SITE, path))]));
}

/** The built site under another release's name. As after a real deployment, none of the old scripts is there. */
function anotherRelease(name) {
  const renamed = (text) =>
    text
      .replaceAll('assets/', `assets-${name.replace(/\W/g, '-')}/`)
      .replace(/\d+\.\d+\.\d+\+[\da-f]{7}/g, name)
      .replace(/(?<=revision"?: ?")/g, name);
  return new Map(
    [...builtSite()].map(([path, bytes]) => [
      renamed(path),
      /\.(html|js)$/.test(path) ? Buffer.from(renamed(String(bytes))) : bytes,
    ]),
  );
}

/** A plain static host on loopback, which browsers treat as they do HTTPS. */
export async function serveSite(folder = '/games/paydata/') {
  let files = builtSite();
  const server = createServer(({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const path = pathname.startsWith(folder) ? pathname.slice(folder.length) || 'index.html' : '';
    if (!files.has(path)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain', 'cache-control': 'no-store' });
    response.end(files.get(path));
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}${folder}`,
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
    startAgain: () => listen(port),
    /** `name` is such as `9.0.0+0000000`. */
    deploy(name) {
      files = anotherRelease(name);
    },
  };
}
