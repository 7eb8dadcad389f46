import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../engine/limits.js';
import { loadScenario } from '../prep/scenario-file.js';
import { rulesOf } from '../rulesets/index.js';
import type { Lobby, NewTable, NewTableReply, ScenarioCard } from '../table/protocol.js';
import { type Shipped, shippedScenario, shippedScenarios } from './shipped.js';
import type { Tables } from './tables.js';

const newTableSchema: z.ZodType<NewTable> = z.union([
  z.object({ shipped: z.string().max(200) }),
  z.object({ fileName: z.string().max(300), text: z.string(), acceptWarnings: z.boolean() }),
]);

/** The GM's lobby. `onDelete` lets the sockets send a deleted table's players away. */
export function addLobbyRoutes(api: FastifyInstance, tables: Tables, onDelete: (id: string) => void): void {
  const scenarios = shippedScenarios().map(scenarioCard);

  api.addHook('onRequest', async (request, reply) => {
    if (tables.isGm(request.headers.authorization?.replace(/^Bearer /, '') ?? '')) return;
    await reply.code(401).send({ error: "This needs the GM's link, which Paydata prints when it starts." });
  });

  api.get('/lobby', (): Lobby => ({ scenarios, tables: tables.cards() }));

  // JSON escapes can make a scenario's text several times as long.
  api.post('/tables', { bodyLimit: 4 * LIMITS.scenarioBytes }, ({ body }): NewTableReply => {
    const wanted = newTableSchema.safeParse(body).data;
    if (!wanted) throw new InputError('Send the name of a shipped scenario, or the name and text of a file.');
    if ('shipped' in wanted) return { id: tables.create(shippedScenario(wanted.shipped)) };
    const { scenario, warnings } = loadScenario(wanted.text, wanted.fileName);
    return warnings.length > 0 && !wanted.acceptWarnings ? { warnings } : { id: tables.create(scenario) };
  });

  api.delete<{ Params: { id: string } }>('/tables/:id', ({ params }): object => {
    tables.delete(params.id);
    onDelete(params.id);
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
