import { expect, onTestFinished } from 'vitest';
import { startRelay } from '../../src/server/relay/relay.js';
import { NIGHT_SALE } from '../../src/table/testing/heist-table.js';
import { button, openFile, PHONE, roomAt } from './game-night.js';
import { serveSite } from './site-server.js';

/** Runs in the page. It notes each socket and peer connection, and makes none that names a third party. */
function watchConnections({ blocksDirect }) {
  const [Socket, Connection] = [WebSocket, RTCPeerConnection];
  const made = [];
  const note = console.debug;
  globalThis.openConnections = () =>
    made.filter((one) => one.readyState !== Socket.CLOSED && one.signalingState !== 'closed').length;
  globalThis.WebSocket = class extends Socket {
    constructor(url) {
      note(url);
      if (!url.startsWith('ws://127.0.0.1:')) throw new Error(`${url} is not on loopback.`);
      made.push(super(url));
    }
  };
  globalThis.RTCPeerConnection = class extends Connection {
    constructor(configuration) {
      note(JSON.stringify(configuration));
      made.push(super({ iceTransportPolicy: blocksDirect ? 'relay' : 'all' }));
    }
  };
}

export const DIRECT = '{"iceServers":[]}';

export async function startPaydataRelay(port = 0) {
  const relay = await startRelay({ port });
  onTestFinished(() => relay.close());
  return relay;
}

/** The static site with a GM at a heist. The test fails if any page names a server that is not on loopback. */
export async function remoteNight({ blocksDirect = false } = {}) {
  const site = await serveSite();
  const room = await roomAt('about:blank');
  const named = new Set();
  onTestFinished(async () => {
    await site.stop();
    expect([...named].filter((name) => name !== DIRECT && !name.startsWith('ws://127.0.0.1:'))).toEqual([]);
  });

  async function visit(page, link) {
    page.context().on('console', (message) => message.type() === 'debug' && named.add(message.text()));
    await page.context().addInitScript(watchConnections, { blocksDirect });
    await page.goto(link);
    return page;
  }

  async function atHeist(page) {
    await visit(page, site.url);
    await openFile(page, 'night-sale.yaml', NIGHT_SALE);
    await button(page, 'Invite').click();
    return page;
  }

  return {
    site,
    named,
    gm: await atHeist(room.gm),
    anotherGm: async () => atHeist(await room.open('about:blank')),
    phone: async (link) => visit(await room.open('about:blank', PHONE), link),
  };
}

/** In the Invite sheet. It leaves no default in place. */
export async function nameServers(gm, { signalling = '', relay = '' }) {
  const form = gm.getByRole('form', { name: 'Servers for remote play' });
  if (!(await form.isVisible())) await gm.getByText('Use other servers').click();
  await form.getByLabel('Signalling relays').fill(signalling);
  await form.getByLabel('STUN servers').fill('');
  await form.getByLabel('Paydata relay').fill(relay);
  await button(gm, 'Save the servers').click();
  await form.getByText('Saved.').waitFor();
  await gm.getByText('Use other servers').click();
}

export async function openRemotePlay(gm, servers) {
  await nameServers(gm, servers);
  await button(gm, 'Open remote play').click();
  await button(gm, 'Stop remote play').waitFor();
}

export async function stopRemotePlay(gm) {
  await button(gm, 'Stop remote play').click();
  await button(gm, 'Stop it').click();
  await button(gm, 'Stop remote play').waitFor({ state: 'hidden' });
}

export const linkFor = (gm, name) => gm.getByLabel(`Link for ${name}`).inputValue();

export const connectionsOf = (page) => expect.poll(() => page.evaluate(() => openConnections()));
