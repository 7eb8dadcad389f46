import { onTestFinished, vi } from 'vitest';
import { Database } from '../../../src/server/database.js';
import { serve, tempFolder } from '../../../src/server/testing/servers.js';

const A_DAY = 86_400_000;

/** Each call's request, and the key of the reply that holds its result. */
const ROUTES = {
  lobby: () => ['GET', '/lobby'],
  shipped: (name) => ['GET', `/shipped/${encodeURIComponent(name)}`],
  startRun: (wanted, table) => ['POST', table ? `/tables/${table}/next` : '/tables', wanted],
  position: (table) => ['GET', `/tables/${table}/position`],
  decisions: (table) => ['GET', `/tables/${table}/decisions`],
  crewView: (table) => ['GET', `/tables/${table}/crew`],
  revoke: (table, seat) => ['POST', `/tables/${table}/revoke`, { seat }],
  deleteTable: (table) => ['DELETE', `/tables/${table}`],
  exportTable: (table) => ['GET', `/tables/${table}/export`, undefined, 'text'],
  backUp: () => ['GET', '/backup', undefined, 'text'],
  restore: (text, fileName = 'file.json') => ['POST', `/restore?fileName=${fileName}`, new Blob([text])],
  addFile: (text, fileName) => ['POST', '/library', { text, fileName }, 'id'],
  readFile: (id) => ['GET', `/library/${id}`],
  saveFile: (id, file) => ['PUT', `/library/${id}`, file],
  deleteFile: (id) => ['DELETE', `/library/${id}`],
  undeleteFile: (id) => ['POST', `/library/${id}/restore`],
  catalogs: () => ['GET', '/catalogs'],
  pick: (role, hacker) => ['POST', '/picks', { ...role, hacker }],
  picks: (scenario) => ['GET', `/picks/${encodeURIComponent(scenario)}`],
};

/** `paydata serve`: HTTP, sockets and SQLite. */
export async function serverDriver() {
  const options = { data: tempFolder(), newSeed: undefined };
  let server = await serve(options);
  onTestFinished(() => void vi.restoreAllMocks());
  const { run } = Database.prototype;
  return {
    gmSecret: server.gmSecret,
    async call(name, ...values) {
      const [method, path, body, key] = ROUTES[name](...values);
      const { status, body: reply } = await server.api(method, path, body);
      if (status !== 200) throw new Error(reply.error);
      return key ? reply[key] : reply;
    },
    async connect(hear) {
      const socket = (await server.connect()).onAny(hear);
      const ask = (name, message) =>
        new Promise((resolve) =>
          socket.emit(name, message, (reply) => {
            hear('reply', reply);
            resolve(reply);
          }),
        );
      return { ask };
    },
    async restart() {
      await server.close();
      server = await serve(options);
    },
    async fillDiskAt(words) {
      vi.spyOn(Database.prototype, 'run').mockImplementation(function (sql, ...values) {
        if (words && values.join().includes(words)) throw Object.assign(new Error('Full'), { code: 'SQLITE_FULL' });
        run.call(this, sql, ...values);
      });
    },
    async passDays(days) {
      const later = Date.now() + days * A_DAY;
      vi.spyOn(Date, 'now').mockReturnValue(later);
    },
  };
}
