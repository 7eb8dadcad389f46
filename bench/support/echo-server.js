// The least that a durable table could do: commit each message, with the same settings, and send it back.
import { createServer } from 'node:http';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Server } from 'socket.io';

const sqlite = new Sqlite(join(process.argv.at(-1), 'echo.sqlite'));
sqlite.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
sqlite.exec('CREATE TABLE messages (json TEXT)');
const insert = sqlite.prepare('INSERT INTO messages VALUES (?)');

const http = createServer();
new Server(http).on('connection', (socket) =>
  socket.on('order', (message, reply) => {
    insert.run([JSON.stringify(message)]);
    reply(message);
  }),
);
http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/`));
