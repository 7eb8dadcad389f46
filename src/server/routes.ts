import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { loadScenario } from '../prep/scenario-file.js';
import { rulesOf } from '../rulesets/index.js';
import type { Lobby, NewTable, NewTableReply, ScenarioCard } from '../table/protocol.js';
import type { Lan } from './lan.js';
import type { Library } from './library.js';
import { addLibraryRoutes, WITH_A_FILE } from './library-routes.js';
import { type Shipped, shippedFile, shippedScenario, shippedScenarios } from './shipped.js';
import type { Sockets } from './sockets.js';
import type { Tables } from './tables.js';

const newTableSchema: z.ZodType<NewTable> = z.union([
  z.object({ shipped: z.string().max(200) }),
  z.object({ fileName: z.string().max(300), text: z.string(), acceptWarnings: z.boolean() }),
]);

const revokeSchema = z.object({ seat: z.string() });

/** What only the GM's secret opens: the lobby, the library, and who can join. */
export function addGmRoutes(api: FastifyInstance, tables: Tables, library: Library, sockets: Sockets, lan: Lan): void {
  const scenarios = shippedScenarios().map(scenarioCard);

  api.addHook('onRequest', async (request, reply) => {
    if (tables.isGm(request.headers.authorization?.replace(/^Bearer /, '') ?? '')) return;
    await reply.code(401).send({ error: "This needs the GM's link, which Paydata prints when it starts." });
  });

  api.get('/lobby', (): Lobby => ({ scenarios, tables: tables.cards(), library: library.cards() }));

  addLibraryRoutes(api, library);

  api.get<{ Params: { name: string } }>('/shipped/:name', ({ params }): Shipped => shippedFile(params.name));

  api.post('/tables', WITH_A_FILE, ({ body }): NewTableReply => {
    const wanted = newTableSchema.safeParse(body).data;
    if (!wanted) throw new InputError('Send the name of a shipped scenario, or the name and text of a file.');
    if ('shipped' in wanted) return { id: tables.create(shippedScenario(wanted.shipped)) };
    const { scenario, warnings } = loadScenario(wanted.text, wanted.fileName);
    return warnings.length > 0 && !wanted.acceptWarnings ? { warnings } : { id: tables.create(scenario) };
  });

  api.get<{ Params: { id: string } }>('/tables/:id/position', ({ params }) => tables.position(params.id));

  api.get<{ Params: { id: string } }>('/tables/:id/crew', ({ params }) =>
    tables.catchUp({ id: params.id, seat: 'crew' }),
  );

  api.delete<{ Params: { id: string } }>('/tables/:id', ({ params }): object => {
    tables.delete(params.id);
    sockets.closeTable(params.id);
    return {};
  });

  api.post<{ Params: { id: string } }>('/tables/:id/revoke', ({ params, body }): object => {
    const wanted = revokeSchema.safeParse(body).data;
    if (!wanted) throw new InputError('Send the seat whose link is to be revoked.');
    sockets.closeSeat(tables.revoke(params.id, wanted.seat));
    sockets.sendInvitations();
    return {};
  });

  api.post('/lan', async (): Promise<object> => {
    await lan.open();
    sockets.sendInvitations();
    return {};
  });
}

function scenarioCard({ name, scenario }: Shipped): ScenarioCard {
  const { title, hook, difficulty, hackers } = scenario;
  const rules = rulesOf(scenario);
  return {
    name,
    title,
    hook,
    difficulty,
    ruleset: { id: rules.id, name: rules.name, hue: rules.hue },
    hackers: hackers.map((hacker) => hacker.name),
  };
}
