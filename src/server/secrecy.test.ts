import { isDeepStrictEqual } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { loadScenario } from '../index.js';
import { seatOf } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { RULE_SETS } from '../rulesets/index.js';
import { Chance } from '../rulesets/testing/chance.js';
import { disguised, unknownWords } from '../rulesets/testing/disguise.js';
import { randomScenarios } from '../rulesets/testing/scenarios.js';
import { hint } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { awaited, worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { Table } from '../table/table.js';
import { viewChanges } from '../table/updates.js';
import { viewOf } from '../views/seat-view.js';
import { serve } from './testing/servers.js';

const SEED = 'a seed that stays on the server';
const SCENARIOS = 4;
const MOST_COMMANDS = 24;

/**
 * Plays a scenario over real sockets, with a tape on each player's, and lists what each tape gives away.
 * A twin of the run, from the same seed, says what is hidden at each moment.
 */
async function leaksIn(rules, source) {
  const server = await serve({ newSeed: () => SEED, socketLimits: { burst: Infinity } });
  const text = JSON.stringify(source.scenario);
  const { id, gm } = await server.newTable(text);
  const { invites } = gm.invitations;
  const secrets = [SEED, id, server.gmSecret, ...invites.map(({ secret }) => secret)];
  const players = invites.map((invite) => ({ ...invite, tape: [], page: undefined }));
  const chance = new Chance(source.name);
  const leaks = [];
  let twin = startRun(rules, loadScenario(text).scenario, SEED);

  async function rejoin(player) {
    player.page?.socket.close();
    player.page = await server.sit({ secret: player.secret }, player.tape);
  }

  async function inspect(moment) {
    // A reply comes after whatever was sent to that socket before it.
    await gm.socket.emitWithAck('order', {});
    for (const { seat, page, tape } of players) {
      for (const command of mistakes(twin, chance)) expect(await page.order(command)).not.toEqual({ value: 'done' });
      const bytes = tape.splice(0).join('\n');
      expect(bytes).toContain('"error"');
      const words = unknownWords(worldOf(twin), seat).flatMap((word) => [word, `"${slug(word)}"`]);
      const found = [...secrets, ...twin.random.map(String), ...words].filter((hidden) => bytes.includes(hidden));
      // A number cannot be searched for. So the page must hold just what it would if the hidden ones were different.
      // The debrief is meant to tell what was hidden, and a hacker's list of past runs repeats it.
      const { debrief, campaign } = viewOf(twin, seat);
      const view = { ...viewOf(disguised(twin, seat, chance), seat), debrief };
      for (const [place, page] of view.campaign?.hackers.entries() ?? []) page.runs = campaign.hackers[place].runs;
      const expected = { view, log: logOf(twin.history, seat) };
      if (!isDeepStrictEqual(heldBy(page), JSON.parse(JSON.stringify(expected)))) found.push('more than it knows');
      if (!hasPlainPatches(page)) found.push('a patch that says more than the change');
      leaks.push(...found.map((leak) => `${moment}: ${seat} got ${leak}`));
    }
  }

  async function play(command) {
    const actor = command.type === 'undo' || command.type === 'end' ? undefined : awaited(twin);
    const { page = gm } = players.find(({ seat }) => actor && seat === seatOf(actor)) ?? {};
    expect(await page.order(command)).toEqual({ value: 'done' });
    twin = applyCommand(twin, command);
    await inspect(command.type);
  }

  for (const player of players) await rejoin(player);
  await inspect('join');
  for (let count = 1; count <= MOST_COMMANDS && awaited(twin); count++) {
    await play(hint(twin, awaited(twin)));
    if (count % 4 !== 1) continue;
    await play({ type: 'undo' });
    for (const player of players) await rejoin(player);
    await inspect('reconnect');
  }
  if (awaited(twin)) await play({ type: 'end' });
  return leaks;
}

/** Orders that are always refused: a guess at something hidden, one for the GM alone, and a malformed one. */
function mistakes(run, chance) {
  const things = run.scenario.nodes.flatMap((node) => [node, ...node.files, ...node.devices]);
  const guess = { action: chance.pick(run.rules.actions).id, target: chance.pick(things).id };
  const refused = [
    { type: 'act', ...guess },
    { type: 'choose', option: '?' },
    { type: 'roll', faces: '?' },
  ].filter((command) => !isObeyed(run, command));
  return [...refused, { type: 'undo' }, { type: 'dance' }];
}

function isObeyed(run, command) {
  try {
    return Boolean(applyCommand(run, command));
  } catch {
    return false;
  }
}

function heldBy({ states }) {
  const { version, asked, log, setAside, ...rest } = states.at(-1);
  return { ...rest, log: log.lines };
}

/** Whether each patch is the one that the page could have worked out itself, from its views before and after. */
function hasPlainPatches({ states, updates }) {
  return updates.every(({ recall, patch }, place) =>
    isDeepStrictEqual({ recall, patch }, viewChanges()(states[place], states[place + 1].view)),
  );
}

test.each(RULE_SETS)('no byte sent to a hacker or the crew holds a hidden fact in $name', async (rules) => {
  for (const source of randomScenarios(rules, SCENARIOS)) expect(await leaksIn(rules, source), source.name).toEqual([]);
});

describe('the tapes catch a server that', () => {
  const [rules] = RULE_SETS;
  const [source] = randomScenarios(rules, 1);
  const { notes } = source.scenario;

  /** `fault` stands in for a method of every table, and is given a way to call the real one. */
  function leaksWith(method, fault) {
    const real = Table.prototype[method];
    const spy = vi.spyOn(Table.prototype, method).mockImplementation(function (...args) {
      return fault(() => real.apply(this, args), this, ...args);
    });
    onTestFinished(() => spy.mockRestore());
    return leaksIn(rules, source);
  }

  test("sends the GM's notes on joining", async () => {
    const leaks = await leaksWith('catchUp', (real) => ({ ...real(), notes }));
    expect(leaks).toContain(`join: crew got ${notes}`);
    expect(leaks).toContain(`reconnect: crew got ${notes}`);
  });

  test('sends a hidden number', async () => {
    const leaks = await leaksWith('catchUp', (real, { scenario }) => ({ ...real(), nodes: scenario.nodes.length }));
    expect(leaks).toContain('join: crew got more than it knows');
  });

  test("sends the GM's view to the crew on an undo", async () => {
    const leaks = await leaksWith('order', (real, table, _seat, { command }) => {
      const pending = real();
      if (command.type !== 'undo' || !pending) return pending;
      const leaking = (updates) =>
        updates.set('crew', { ...updates.get('gm'), patch: { to: table.catchUp('gm').view } });
      return { ...pending, commit: () => leaking(pending.commit()) };
    });
    expect(leaks).toContain(`undo: crew got ${notes}`);
    expect(leaks).toContain('undo: crew got a patch that says more than the change');
  });

  test('puts a secret in an error', async () => {
    const leaks = await leaksWith('order', (real, _table, seat) => {
      if (seat === 'crew') throw new InputError(`Not with ${SEED}.`);
      return real();
    });
    expect(leaks).toContain(`join: crew got ${SEED}`);
  });
});

test("a fault's details go to the console, and not to the seat that met it", async () => {
  const { sit, newTable } = await serve();
  const ada = await sit((await newTable()).tickets.ada);
  const fault = new Error('No node "attic".');
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(Table.prototype, 'order').mockImplementation(() => {
    throw fault;
  });
  onTestFinished(() => void vi.restoreAllMocks());
  expect(JSON.stringify(await ada.order({ type: 'roll' }))).toMatch(/^(?!.*attic).*a fault of its own/);
  expect(printed).toHaveBeenCalledWith(fault);
});
