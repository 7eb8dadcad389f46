import { afterEach, expect, test, vi } from 'vitest';
import { SignallingRelay } from './signalling-relay.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function listening() {
  const [sockets, heard] = [[], []];
  class Socket {
    static OPEN = 1;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    open() {
      this.readyState = Socket.OPEN;
      this.onopen();
    }
    say(...message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
  }
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', Socket);
  const relay = new SignallingRelay('ws://127.0.0.1', vi.fn());
  relay.listen('room', (content) => heard.push(content));
  sockets[0].open();
  return { relay, sockets, heard, socket: sockets[0] };
}

test("a peer whose clock is minutes behind is heard, but not the relay's stored events, or nonsense", () => {
  const { relay, socket, heard } = listening();
  expect(socket.sent[0][2].since).toBe(Math.floor(Date.now() / 1000) - 300);
  socket.say('EVENT', 'room', { content: 'stored' });
  socket.say('EOSE', 'room');
  socket.onmessage({ data: '{' });
  socket.say('EVENT', 'room', null);
  socket.say('EVENT', 'room', { content: 'live' });
  relay.listen('room', (content) => heard.push(content));
  socket.say('EVENT', 'room', { content: 'stored again' });
  expect(heard).toEqual(['live']);
});

test('a relay that refuses an event is left alone for a minute, unless it only had the event already', () => {
  const { relay, socket, sockets } = listening();
  socket.say('EOSE', 'room');
  socket.say('OK', 'id', false, 'duplicate: already have it');
  expect(relay.contact).toBe('reached');
  socket.say('OK', 'id', false, 'rate-limited: slow down');
  vi.advanceTimersByTime(59_000);
  expect([relay.contact, sockets.length]).toEqual(['failed', 1]);
  vi.advanceTimersByTime(1000);
  sockets[1].open();
  sockets[1].say('EOSE', 'room');
  expect(relay.contact).toBe('reached');
});

test('a server that never answers the subscription is not reached, and is not tried after closing', () => {
  const { relay, sockets } = listening();
  vi.advanceTimersByTime(10_000);
  expect(relay.contact).toBe('failed');
  relay.close();
  sockets[0].onclose();
  vi.advanceTimersByTime(600_000);
  expect(sockets).toHaveLength(1);
});
