import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

export const TOKEN = 'sEcReT-token_0123456789';
export const ADDRESS = `https://discord.com/api/webhooks/42/${TOKEN}`;

/** Stands in for Discord on loopback. It gives each of `replies` in turn, and after those takes every message. */
export async function mockDiscord(replies = []) {
  const requests = [];
  const posted = [];
  const server = createServer(async (request, response) => {
    const message = await json(request);
    requests.push({ url: request.url, headers: request.headers, message });
    const reply = replies.shift() ?? { status: message.content.length > 2000 ? 400 : 200 };
    if (reply === 'hang') return;
    if (reply === 'reset') return request.socket.destroy();
    const { status = 200, headers, body = {} } = reply;
    if (status === 200) posted.push(message.content);
    response.writeHead(status, headers).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    api: { url: `http://127.0.0.1:${server.address().port}/api/v10` },
    replies,
    requests,
    posted,
    /** Gives the whole channel, once it has these words. */
    async channelWith(words) {
      await until(() => posted.join('\n').includes(words));
      return posted.join('\n');
    },
  };
}

export function until(holds) {
  return vi.waitUntil(holds, { interval: 2, timeout: 20_000 });
}

/** A `delay` that takes no time, unless its length has been given to `stopAt`. */
export function testClock() {
  const waits = [];
  const stopped = new Map();
  return {
    waits,
    delay: (ms, { signal }) =>
      new Promise((resolve) => {
        waits.push(ms);
        if (signal.aborted || !stopped.has(ms)) return setImmediate(resolve);
        stopped.get(ms).push(resolve);
        signal.addEventListener('abort', resolve, { once: true });
      }),
    /** Waits of this length last until `go` is called. */
    stopAt(ms) {
      const waiting = [];
      stopped.set(ms, waiting);
      return {
        reached: () => until(() => waiting.length > 0),
        go() {
          stopped.delete(ms);
          for (const resolve of waiting) resolve();
        },
      };
    },
  };
}
