import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import type { GmApi } from '../table/gm-api.js';
import type { NewTable } from '../table/protocol.js';
import { requireTableSize } from '../table/restorable.js';
import type { Tables } from '../table/tables.js';
import { SECONDS_PER_WRONG_SECRET, TOO_MANY_WRONG, type WrongSecrets } from '../table/wrong-secrets.js';
import type { Lan } from './lan.js';
import { addLibraryRoutes } from './library-routes.js';
import { bodyOf, done, type One, WITH_A_FILE } from './requests.js';

const newTableSchema: z.ZodType<NewTable> = z.union([
  z.object({ shipped: z.string().max(200), acceptWarnings: z.boolean().optional() }),
  z.object({ saved: z.string().max(200), acceptWarnings: z.boolean().optional() }),
  z.object({ fileName: z.string().max(300), text: z.string(), acceptWarnings: z.boolean() }),
]);

const nextRunSchema = z.union([newTableSchema, z.object({ network: z.string() })]);

const restoreSchema = z.object({ fileName: z.string().max(300).catch('The file') });

const revokeSchema = z.object({ seat: z.string() });

const feedSchema = z.object({ address: z.string() });

const NOT_THE_GM = "This needs the GM's link, which Paydata prints when it starts.";

/** Runs before the routes' own rate limit, so that a stranger's requests never use up the GM's. */
export function requireGm(api: FastifyInstance, tables: Tables, wrongSecrets: WrongSecrets): void {
  api.addHook('onRequest', async (request, reply) => {
    if (await tables.isGm(request.headers.authorization?.replace(/^Bearer /, '') ?? '')) return;
    if (wrongSecrets.tolerate()) return reply.code(401).send({ error: NOT_THE_GM });
    return reply
      .code(429)
      .headers({ 'retry-after': SECONDS_PER_WRONG_SECRET, connection: 'close' })
      .send({ error: `${NOT_THE_GM} ${TOO_MANY_WRONG}` });
  });
}

/** Each of the GM's calls as a route. */
export function addGmRoutes(api: FastifyInstance, gm: GmApi): void {
  api.get('/lobby', () => gm.lobby());
  api.get<{ Params: { name: string } }>('/shipped/:name', ({ params }) => gm.shipped(params.name));
  addLibraryRoutes(api, gm);

  api.post('/tables', WITH_A_FILE, ({ body }) =>
    gm.startRun(bodyOf(newTableSchema, body, 'Send the name of a shipped scenario, or the name and text of a file.')),
  );
  api.post<One>('/tables/:id/next', WITH_A_FILE, ({ params, body }) =>
    gm.startRun(bodyOf(nextRunSchema, body, 'Send a scenario, or a network that the table has been to.'), params.id),
  );
  api.get<One>('/tables/:id/position', ({ params }) => gm.position(params.id));
  api.get<One>('/tables/:id/decisions', ({ params }) => gm.decisions(params.id));
  api.get<One>('/tables/:id/crew', ({ params }) => gm.crewView(params.id));
  api.delete<One>('/tables/:id', ({ params }) => gm.deleteTable(params.id).then(done));
  api.post<One>('/tables/:id/revoke', ({ params, body }) => {
    const { seat } = bodyOf(revokeSchema, body, 'Send the seat whose link is to be revoked.');
    return gm.revoke(params.id, seat).then(done);
  });

  api.put<One>('/tables/:id/feed', ({ params, body }) => {
    const { address } = bodyOf(feedSchema, body, 'Send the address of a Discord webhook.');
    return gm.startFeed(params.id, address).then(done);
  });
  api.delete<One>('/tables/:id/feed', ({ params }) => gm.stopFeed(params.id).then(done));
  api.get<One>('/tables/:id/feed', ({ params }) => gm.feedStatus(params.id));

  api.get<One>('/tables/:id/export', async ({ params }) => ({ text: await gm.exportTable(params.id) }));
  api.get('/backup', async () => ({ text: await gm.backUp() }));
  api.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer' },
    async (_: unknown, body: Buffer) => new Blob([body as Buffer<ArrayBuffer>]),
  );
  api.post('/restore', {
    bodyLimit: LIMITS.tableBytes,
    onRequest: async ({ headers, query }) =>
      requireTableSize(Number(headers['content-length']), restoreSchema.parse(query).fileName),
    async handler({ body, query }) {
      if (!(body instanceof Blob)) throw new InputError('Send the file of an exported table or a backup.');
      const restored = await gm.restore(body, restoreSchema.parse(query).fileName);
      return { id: restored.tables[0], ...restored };
    },
  });
}

export function addLanRoutes(api: FastifyInstance, lan: Lan, onChange: () => void): void {
  api.post('/lan', async () => {
    await lan.turnOn();
    onChange();
    return done();
  });
  api.delete('/lan', () => {
    lan.turnOff();
    onChange();
    return done();
  });
}
