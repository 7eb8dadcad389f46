import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

function matches({ kinds, since, '#x': topics }, { kind, created_at, tags }) {
  return (
    kinds.includes(kind) && created_at >= since && tags.some(([tag, value]) => tag === 'x' && topics.includes(value))
  );
}

/** As much of a Nostr relay as signalling uses, on loopback. Like some real ones, it keeps events and plays them back. */
export async function listenAsNostrRelay(port = 0) {
  const server = new WebSocketServer({ host: '127.0.0.1', port });
  const events = [];
  const filters = new Map();

  function publish(sender, event) {
    const isNew = !events.some(({ id }) => id === event.id);
    sender.send(JSON.stringify(['OK', event.id, true, isNew ? '' : 'duplicate: already have it']));
    if (!isNew) return;
    events.push(event);
    for (const [socket, own] of filters) for (const [name, filter] of own) deliver(socket, name, filter, event);
  }

  function deliver(socket, name, filter, event) {
    if (matches(filter, event)) socket.send(JSON.stringify(['EVENT', name, event]));
  }

  function subscribe(socket, name, filter) {
    if (name.length > 64) return socket.send(JSON.stringify(['CLOSED', name, 'invalid: the name is too long']));
    filters.get(socket).set(name, filter);
    for (const event of events) deliver(socket, name, filter, event);
    socket.send(JSON.stringify(['EOSE', name]));
  }

  server.on('connection', (socket) => {
    filters.set(socket, new Map());
    socket.on('close', () => filters.delete(socket));
    socket.on('message', (data) => {
      const [type, ...parts] = JSON.parse(data);
      if (type === 'EVENT') publish(socket, ...parts);
      if (type === 'REQ') subscribe(socket, ...parts);
    });
  });
  await once(server, 'listening');

  function close() {
    for (const socket of server.clients) socket.terminate();
    return new Promise((resolve) => server.close(resolve));
  }
  const bound = server.address().port;
  return { url: `ws://127.0.0.1:${bound}`, port: bound, events, sockets: server.clients, close };
}

/** For the length of one test. */
export async function startNostrRelay(port = 0) {
  const relay = await listenAsNostrRelay(port);
  onTestFinished(relay.close);
  return relay;
}
