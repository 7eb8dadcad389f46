import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { newHostKey, publicKeyText, sign } from '../../remote/host-key.js';
import { EMPTY_FRAME, helloFrame, LONGEST_RELAYED, RELAY_VERSION } from '../../remote/relay-frames.js';
import { dialRelay } from '../../remote/relay-guest.js';
import { sealAsGuest, sealAsHost } from '../../remote/seal.js';
import { MOST_UNSENT } from '../../remote/wire.js';
import { bareSocket, endOf, exchange, hostAt, relayWith } from '../testing/relays.js';

const FRAME = new Uint8Array(16_000);
const BOUNDLESS = { bytes: 1e12, frames: 1e9 };

function fakeTimers(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

async function otherServer(onConnection) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', onConnection);
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return `ws://127.0.0.1:${server.address().port}`;
}

/** Sends until `ended` resolves, which has to outlast the system's own buffers. */
async function sendUntil(ended, send) {
  let hasEnded = false;
  ended.then(() => {
    hasEnded = true;
  });
  while (!hasEnded) {
    for (let count = 0; count < 8; count++) send(FRAME);
    await new Promise(setImmediate);
  }
  return ended;
}

describe('forwarding', () => {
  test('each guest hears the host, and never another guest', async () => {
    const gm = await hostAt(`${(await relayWith()).url}/under/any/path`);
    const [ada, bo] = [await gm.connect(), await gm.connect()];
    ada.guest.send(Uint8Array.of(7));
    ada.host.send(Uint8Array.of(8));
    expect([...(await ada.host.receive()), ...(await ada.guest.receive())]).toEqual([7, 8]);
    expect(await exchange(bo)).toEqual([1, 2]);
  });

  test('a host whose own network cannot keep up starts afresh, and holds no more for it', async () => {
    const gm = await hostAt((await relayWith()).url);
    const { host } = await gm.connect();
    const unsent = vi.spyOn(WebSocket.prototype, 'bufferedAmount', 'get').mockReturnValue(MOST_UNSENT);
    host.send(FRAME);
    unsent.mockRestore();
    expect(await host.receive()).toBeUndefined();
    expect([await gm.statuses.take(), await gm.statuses.take()]).toEqual([
      expect.stringContaining('could not keep up'),
      'listening',
    ]);
  });

  test('either end can close a pipe, and what it had sent still arrives', async () => {
    const gm = await hostAt((await relayWith()).url);
    for (const [near, far] of [
      ['host', 'guest'],
      ['guest', 'host'],
    ]) {
      const ends = await gm.connect();
      ends[near].send(Uint8Array.of(7));
      ends[near].close();
      expect([await ends[far].receive(), await ends[far].receive()]).toEqual([Uint8Array.of(7), undefined]);
    }
  });

  test('a tap on the relay reads neither a secret nor the story, and a welcome of 4 MB passes whole', async () => {
    const { url } = await relayWith();
    const tapped = [];
    const tap = await otherServer((client) => {
      const relay = new WebSocket(url);
      const pass = (from, to) =>
        from.on('close', () => to.close()).on('message', (frame) => tapped.push(frame) && to.send(frame));
      pass(client, relay);
      pass(relay, client);
    });
    const gm = await hostAt(tap);
    const ends = await gm.connect();
    const [host, guest] = await Promise.all([sealAsHost(ends.host, gm.key), sealAsGuest(ends.guest, gm.keyText)]);
    const story = 'The vault code is 0451. '.repeat(170_000);
    guest.send('the-secret-of-a-seat');
    host.send(story);
    expect([await host.receive(), (await guest.receive()) === story]).toEqual(['the-secret-of-a-seat', true]);
    const seen = Buffer.concat(tapped);
    expect(seen.length).toBeGreaterThan(story.length);
    expect(['secret-of', 'vault code', gm.keyText].filter((text) => seen.includes(text))).toEqual([]);
  });

  test('stopping does not wait for a guest who never answers a goodbye', async () => {
    const relay = await relayWith();
    const gm = await hostAt(relay.url);
    const other = await gm.connect();
    (await (await bareSocket(relay.url)).asGuest(gm.keyText)).socket.pause();
    (await gm.pipes.take()).close();
    await exchange(other);
    fakeTimers('setTimeout');
    const closed = relay.close();
    vi.advanceTimersByTime(2000);
    await expect(closed).resolves.toBeUndefined();
  }, 20_000);

  test('/health answers under any path, and a visitor is told what this is', async () => {
    const origin = (await relayWith()).url.replace('ws:', 'http:');
    const replies = await Promise.all(['/health', '/relay/health', '/'].map((path) => fetch(origin + path)));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 426]);
    expect(await replies[2].text()).toContain('Paydata relay');
  });
});

describe('being the host', () => {
  test.each([
    ['for another challenge', (key) => sign(key, 'relay', new Uint8Array(32))],
    ['for another purpose', (key, challenge) => sign(key, 'handshake', challenge)],
    ['that is empty', () => EMPTY_FRAME],
  ])('a proof %s takes no room', async (_, prove) => {
    const { url } = await relayWith();
    const gm = await hostAt(url);
    const { socket, challenge, closed } = await bareSocket(url);
    socket.send(helloFrame({ role: 'host', proof: await prove(gm.key, challenge) }));
    expect(await closed).toBe('notOwner');
    expect(await exchange(await gm.connect())).toEqual([1, 2]);
  });

  test("the owner's new connection replaces its old one, whose guests have to dial again", async () => {
    const { url } = await relayWith();
    const before = await hostAt(url);
    const { guest } = await before.connect();
    const after = await hostAt(url, before.key);
    expect(await before.statuses.take()).toContain('Another tab');
    expect(await endOf(guest)).toBe('noHost');
    expect(await exchange(await after.connect())).toEqual([1, 2]);
  });

  test('a host that stops closes its pipes, and guests are told that no GM is there', async () => {
    const gm = await hostAt((await relayWith()).url);
    const { guest, host } = await gm.connect();
    gm.stop();
    expect([await host.receive(), await endOf(guest)]).toEqual([undefined, 'noHost']);
    await expect(gm.dial()).rejects.toThrow('The GM is not at the relay now');
  });

  test('a host comes back by itself after the relay restarts', async () => {
    const relay = await relayWith();
    const gm = await hostAt(relay.url);
    const { guest } = await gm.connect();
    await relay.close();
    await relayWith({}, Number(new URL(relay.url).port));
    expect([await endOf(guest), await gm.statuses.take()]).toEqual(['stopping', expect.stringContaining('stopping')]);
    while ((await gm.statuses.take()) !== 'listening');
    expect(await exchange(await gm.connect())).toEqual([1, 2]);
  });

  test('a host replaces a socket that has gone silent, and keeps one that answers', async () => {
    const { url } = await relayWith({ pingMs: 1e9 });
    const wires = [];
    const router = createServer((near) => {
      const far = connect(Number(new URL(url).port), '127.0.0.1');
      wires.push(near, far);
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    await once(router, 'listening');
    onTestFinished(() => {
      for (const wire of wires) wire.on('error', () => {}).destroy();
      router.close();
    });
    fakeTimers('setInterval', 'clearInterval');
    const gm = await hostAt(`ws://127.0.0.1:${router.address().port}`);
    const ends = await gm.connect(url);
    for (let beat = 0; beat < 3; beat++) {
      vi.advanceTimersByTime(10_000);
      expect(await exchange(ends)).toEqual([1, 2]);
    }

    for (const wire of wires) wire.unpipe();
    vi.advanceTimersByTime(20_000);
    expect([await gm.statuses.take(), await gm.statuses.take()]).toEqual([
      expect.stringContaining('lost'),
      'listening',
    ]);
    expect(await exchange(await gm.connect(url))).toEqual([1, 2]);
  });

  test("the relay answers a lone host's beat", async () => {
    const { socket } = await (await bareSocket((await relayWith()).url)).asHost(await newHostKey());
    socket.send(EMPTY_FRAME);
    expect((await once(socket, 'message'))[0]).toHaveLength(0);
  });
});

describe('limits', () => {
  test.each([
    ['text', 'hello', 'malformed'],
    ['an empty frame', EMPTY_FRAME, 'malformed'],
    ['an unknown role', Uint8Array.of(RELAY_VERSION, 9), 'malformed'],
    ['another version', Uint8Array.of(RELAY_VERSION + 1, 0), 'otherVersion'],
    ['too long a frame', new Uint8Array(LONGEST_RELAYED + 1), 'tooLong'],
  ])('%s is refused as a hello', async (_, frame, cause) => {
    const { socket, closed } = await bareSocket((await relayWith()).url);
    socket.send(frame);
    expect(await closed).toBe(cause);
  });

  test.each([
    ['frames', 2000, (ends) => ends.guest.send(Uint8Array.of(0))],
    ['bytes', 200, (ends) => ends.guest.send(FRAME)],
    ['replies', 200, (ends) => ends.host.send(FRAME)],
  ])('a flood of %s costs that guest alone', async (_, count, send) => {
    const gm = await hostAt((await relayWith({ toGuest: { bytes: 10_000, frames: 200 } })).url);
    const [flooder, other] = [await gm.connect(), await gm.connect()];
    for (let sent = 0; sent < count; sent++) send(flooder);
    expect(await endOf(flooder.guest)).toBe('tooFast');
    expect(await exchange(other)).toEqual([1, 2]);
  });

  test('pings count towards the rate', async () => {
    const { socket, closed } = await bareSocket((await relayWith({ fromGuest: { bytes: 1000, frames: 1 } })).url);
    for (let sent = 0; sent < 40; sent++) socket.ping();
    expect(await closed).toBe('tooFast');
  });

  test('a host that is too fast loses nothing', async () => {
    const gm = await hostAt((await relayWith({ fromHost: { bytes: 1, frames: 1 } })).url);
    const ends = await gm.connect();
    ends.host.send(FRAME);
    expect(await ends.guest.receive()).toHaveLength(FRAME.length);
    expect(await exchange(ends)).toEqual([1, 2]);
  });

  test.each(['backlog', 'totalBacklog'])('a guest that does not read is cut off at the %s', async (limit) => {
    const roomy = { toGuest: BOUNDLESS, fromHost: BOUNDLESS, backlog: 1e12, totalBacklog: 1e12 };
    const { url } = await relayWith({ ...roomy, [limit]: 1_000_000 });
    const gm = await hostAt(url);
    const other = await gm.connect();
    (await (await bareSocket(url)).asGuest(gm.keyText)).socket.pause();
    const pipe = await gm.pipes.take();
    expect(await sendUntil(pipe.receive(), pipe.send)).toBeUndefined();
    expect(await exchange(other)).toEqual([1, 2]);
  });

  test("the guest who fills a slow host's backlog is the one to go", async () => {
    const { url } = await relayWith({ fromGuest: BOUNDLESS });
    const key = await newHostKey();
    const host = await (await bareSocket(url)).asHost(key);
    host.socket.pause();
    const guest = await (await bareSocket(url)).asGuest(await publicKeyText(key));
    expect(await sendUntil(guest.closed, (frame) => guest.socket.send(frame))).toBe('tooFast');
    const next = await (await bareSocket(url)).asGuest(await publicKeyText(key));
    expect(next.socket.readyState).toBe(WebSocket.OPEN);
  });

  test('a full room refuses a guest until one leaves', async () => {
    const gm = await hostAt((await relayWith({ guests: 1 })).url);
    const { guest, host } = await gm.connect();
    await expect(gm.dial()).rejects.toThrow('no more players');
    guest.close();
    await host.receive();
    expect(await exchange(await gm.connect())).toEqual([1, 2]);
  });

  test('in a full relay, an idle room makes way and one in play does not', async () => {
    const { url } = await relayWith({ rooms: 2 });
    const playing = await hostAt(url);
    const ends = await playing.connect();
    const idle = await hostAt(url);
    const newcomer = await hostAt(url);
    expect([newcomer.status, await idle.statuses.take()]).toEqual(['listening', expect.stringContaining('no room')]);
    await newcomer.connect();
    expect((await hostAt(url)).status).toContain('no room');
    expect(await exchange(ends)).toEqual([1, 2]);
  });

  test("a table keeps its room through the GM's reload, but not for ever", async () => {
    fakeTimers('performance');
    const { url } = await relayWith({ rooms: 1 });
    const gm = await hostAt(url);
    const { guest } = await gm.connect();
    gm.stop();
    await endOf(guest);
    expect((await hostAt(url)).status).toContain('no room');
    expect((await hostAt(url, gm.key)).status).toBe('listening');
    vi.advanceTimersByTime(600_000);
    expect((await hostAt(url)).status).toBe('listening');
  });

  test('of the connections that have not said who they are, the oldest makes way', async () => {
    const { url } = await relayWith({ unnamed: 2 });
    const gm = await hostAt(url);
    const [oldest] = [await bareSocket(url), await bareSocket(url)];
    expect(await exchange(await gm.connect())).toEqual([1, 2]);
    expect(await oldest.closed).toBe('dropped');
  });

  test('a connection that never says who it is runs out of time, and a guest does not', async () => {
    fakeTimers('setTimeout', 'clearTimeout');
    const { url } = await relayWith();
    const ends = await (await hostAt(url)).connect();
    const { closed } = await bareSocket(url);
    vi.advanceTimersByTime(10_000);
    expect([await closed, await exchange(ends)]).toEqual(['dropped', [1, 2]]);
  });

  test('a connection that does not answer a ping is dropped, and a quiet one that does is kept', async () => {
    fakeTimers('setInterval', 'clearInterval');
    const { url } = await relayWith();
    const dead = await (await bareSocket(url, { autoPong: false })).asHost(await newHostKey());
    const { socket } = await (await bareSocket(url)).asHost(await newHostKey());
    for (let round = 0; round < 3; round++) {
      vi.advanceTimersByTime(30_000);
      await once(socket, 'ping');
      // The relay has read the pong by the time that it answers this.
      socket.ping();
      await once(socket, 'pong');
    }
    expect([await dead.closed, socket.readyState]).toEqual(['dropped', WebSocket.OPEN]);
  });
});

describe('a dial that fails says why', () => {
  const dial = async (url, signal = new AbortController().signal) =>
    dialRelay(url, await publicKeyText(await newHostKey()), signal);

  test.each(['relay.example.org', 'wss://', ''])('"%s" is no address', async (url) => {
    await expect(dial(url)).rejects.toThrow('should start with wss://');
  });

  test('nothing listens there', async () => {
    const relay = await relayWith();
    await relay.close();
    await expect(dial(relay.url)).rejects.toThrow('cannot be reached');
  });

  test.each([
    ['another version', Uint8Array.of(RELAY_VERSION + 1)],
    ['not a Paydata relay', 'hello'],
  ])('it is %s', async (words, greeting) => {
    await expect(dial(await otherServer((socket) => socket.send(greeting)))).rejects.toThrow(words);
  });

  test('a secure page may not use ws:', async () => {
    const refuse = class {
      constructor() {
        throw new DOMException('Mixed content', 'SecurityError');
      }
    };
    vi.stubGlobal('location', { protocol: 'https:' }).stubGlobal('WebSocket', refuse);
    onTestFinished(() => void vi.stubGlobal('location', undefined).stubGlobal('WebSocket', WebSocket));
    await expect(dial('ws://127.0.0.2:4118')).rejects.toThrow('behind TLS');
  });

  test('the relay says nothing', async () => {
    fakeTimers('setTimeout', 'clearTimeout');
    await expect(dial(await otherServer(() => vi.advanceTimersByTime(10_000)))).rejects.toThrow('cannot be reached');
  });

  test('it was called off', async () => {
    const calling = new AbortController();
    const url = await otherServer(() => calling.abort(new Error('Not wanted')));
    await expect(dial(url, calling.signal)).rejects.toThrow('Not wanted');
  });
});
