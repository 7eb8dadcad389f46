import { io } from 'socket.io-client';
import type { Line, LineEvents, ReplyTo } from '../../table/line.js';

const PATIENCE_MS = 10_000;

export function socketLine(events: LineEvents): Line {
  const socket = io({ forceNew: true, reconnectionDelayMax: 2000 });
  socket.on('connect', () => events.connected());
  socket.on('disconnect', () => events.disconnected());
  socket.on('update', events.update);
  socket.on('invitations', events.invitations);
  socket.on('offer', events.offer);
  socket.on('connections', events.connections);
  socket.on('closed', events.closed);
  return {
    ask(name, message, onReply) {
      // A welcome is long, and a page on a slow network has nothing to do but wait for it.
      if (name === 'join') socket.emit('join', message, onReply);
      else
        socket
          .timeout(PATIENCE_MS)
          .emit<string>(name, message, (_: unknown, reply?: ReplyTo<typeof name>) => onReply(reply));
    },
    close: () => void socket.close(),
  };
}
