import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { nextRun, returnTo } from '../campaign/next-run.js';
import { InputError } from '../dice/input-error.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { heistIn } from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import type { Scenario } from '../model/scenario.js';
import { loadScenario } from '../prep/scenario-file.js';
import type { Run } from '../run/run.js';
import { requireTableSize } from '../table/exported.js';
import type { Lobby, NewTable, NewTableReply, ScenarioCard } from '../table/protocol.js';
import type { Seating } from '../table/seating.js';
import type { Tables } from '../table/tables.js';
import { SECONDS_PER_WRONG_SECRET, TOO_MANY_WRONG, type WrongSecrets } from '../table/wrong-secrets.js';
import type { Lan } from './lan.js';
import type { Library } from './library.js';
import { addLibraryRoutes, WITH_A_FILE } from './library-routes.js';
import { readUpload } from './restore.js';
import { type Shipped, shippedFile, shippedScenario, shippedScenarios } from './shipped.js';
import type { Connection } from './sockets.js';
import { tableFileText } from './table-file.js';

const newTableSchema: z.ZodType<NewTable> = z.union([
  z.object({ shipped: z.string().max(200) }),
  z.object({ fileName: z.string().max(300), text: z.string(), acceptWarnings: z.boolean() }),
]);

const nextRunSchema = z.union([newTableSchema, z.object({ network: z.string() })]);

const restoreSchema = z.object({ fileName: z.string().max(300).catch('The file') });

const revokeSchema = z.object({ seat: z.string() });

const NOT_THE_GM = "This needs the GM's link, which Paydata prints when it starts.";

/** Runs before the routes' own rate limit, so that a stranger's requests never use up the GM's. */
export function requireGm(api: FastifyInstance, tables: Tables, wrongSecrets: WrongSecrets): void {
  api.addHook('onRequest', async (request, reply) => {
    if (tables.isGm(request.headers.authorization?.replace(/^Bearer /, '') ?? '')) return;
    if (wrongSecrets.tolerate()) return reply.code(401).send({ error: NOT_THE_GM });
    return reply
      .code(429)
      .headers({ 'retry-after': SECONDS_PER_WRONG_SECRET, connection: 'close' })
      .send({ error: `${NOT_THE_GM} ${TOO_MANY_WRONG}` });
  });
}

/** What only the GM's secret opens: the lobby, the library, and who can join. */
export function addGmRoutes(
  ruleSets: RuleSets,
  api: FastifyInstance,
  seating: Seating<Connection>,
  library: Library,
  lan: Lan,
): void {
  const { tables } = seating;
  const scenarios = shippedScenarios(ruleSets).map((shipped) => scenarioCard(ruleSets, shipped));

  api.get('/lobby', (): Lobby => ({ scenarios, tables: tables.cards(), library: library.cards() }));

  addLibraryRoutes(api, library);

  api.get<{ Params: { name: string } }>('/shipped/:name', ({ params }): Shipped => shippedFile(ruleSets, params.name));

  api.post('/tables', WITH_A_FILE, ({ body }): NewTableReply => {
    const wanted = newTableSchema.safeParse(body).data;
    if (!wanted) throw new InputError('Send the name of a shipped scenario, or the name and text of a file.');
    return withScenario(ruleSets, library, wanted, (scenario) => tables.create(scenario));
  });

  api.post<{ Params: { id: string } }>('/tables/:id/next', WITH_A_FILE, ({ params: { id }, body }): NewTableReply => {
    const wanted = nextRunSchema.safeParse(body).data;
    if (!wanted) throw new InputError('Send a scenario, or a network that the table has been to.');
    const begin = (make: (run: Run) => Run): string => {
      seating.change(id, make);
      return id;
    };
    if ('network' in wanted) return { id: begin((run) => returnTo(run, wanted.network)) };
    return withScenario(ruleSets, library, wanted, (scenario) => begin((run) => nextRun(run, scenario)));
  });

  api.get<{ Params: { id: string } }>('/tables/:id/export', ({ params }) => ({
    text: tableFileText(tables.stored(params.id)),
  }));

  api.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, async (_: unknown, body: Buffer) => body);
  api.post('/restore', {
    bodyLimit: LIMITS.tableBytes,
    onRequest: async ({ headers, query }) =>
      requireTableSize(Number(headers['content-length']), restoreSchema.parse(query).fileName),
    async handler({ body: bytes, query }): Promise<{ id: string }> {
      if (!(bytes instanceof Uint8Array)) throw new InputError('Send the file of an exported table.');
      return { id: tables.restore(await readUpload({ bytes, ...restoreSchema.parse(query) })) };
    },
  });

  api.get<{ Params: { id: string } }>('/tables/:id/position', ({ params }) => tables.open(params.id).position);

  api.get<{ Params: { id: string } }>('/tables/:id/crew', ({ params }) =>
    tables.catchUp({ id: params.id, seat: 'crew' }),
  );

  api.delete<{ Params: { id: string } }>('/tables/:id', ({ params }): object => {
    seating.delete(params.id);
    return {};
  });

  api.post<{ Params: { id: string } }>('/tables/:id/revoke', ({ params, body }): object => {
    const wanted = revokeSchema.safeParse(body).data;
    if (!wanted) throw new InputError('Send the seat whose link is to be revoked.');
    seating.revoke(params.id, wanted.seat);
    return {};
  });

  api.post('/lan', async (): Promise<object> => {
    await lan.turnOn();
    seating.sendInvitations();
    return {};
  });

  api.delete('/lan', (): object => {
    lan.turnOff();
    seating.sendInvitations();
    return {};
  });
}

function withScenario(
  ruleSets: RuleSets,
  library: Library,
  wanted: NewTable,
  start: (scenario: Scenario) => string,
): NewTableReply {
  if ('shipped' in wanted) return { id: start(shippedScenario(ruleSets, wanted.shipped)) };
  const { scenario, warnings } = loadScenario(ruleSets, wanted.text, wanted.fileName, library.findCatalog);
  return warnings.length > 0 && !wanted.acceptWarnings ? { warnings } : { id: start(scenario) };
}

function scenarioCard(ruleSets: RuleSets, { name, scenario }: Shipped): ScenarioCard {
  const { title, hook, difficulty, hackers } = scenario;
  const rules = rulesOf(ruleSets, scenario);
  return {
    name,
    title,
    hook,
    difficulty,
    ruleset: { id: rules.id, name: rules.name, hue: rules.hue },
    hackers: hackers.map((hacker) => hacker.name),
    crew: heistIn(scenario).crew.length,
  };
}
