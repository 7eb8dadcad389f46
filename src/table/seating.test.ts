import { range } from 'es-toolkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { returnTo } from '../campaign/next-run.js';
import { loadScenario } from '../index.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { scenarioOf } from '../rulesets/testing/campaigns.js';
import { earlierRunsIn } from '../views/earlier-runs.js';
import { RECENT_LINES } from './protocol.js';
import { GM_SECRET, hostInMemory } from './testing/memory-host.js';
import { TWO_HACKERS } from './testing/scenarios.js';

const { scenario } = loadScenario(TWO_HACKERS);
const DONE = { value: 'done' };
const narration = (number) => ({ type: 'narrate', text: `Line ${number}.` });
const texts = ({ state }) => state.log.lines.map(({ text }) => text);

test("the GM alone is told when a player's seat gains its first page or loses its last", async () => {
  const { sit, newTable } = hostInMemory();
  const { id, gm, tickets } = await newTable(scenario);
  const toldTo = ({ heard }) => heard.filter(([name]) => name === 'connections').map(([, seats]) => seats);
  const [bo, phone, tablet] = [await sit(tickets.bo), await sit(tickets.ada), await sit(tickets.ada)];
  expect((await sit({ secret: GM_SECRET, table: id })).connections).toEqual(['hacker:bo', 'hacker:ada']);
  await phone.leave();
  await tablet.leave();
  expect(toldTo(gm)).toEqual([['hacker:bo'], ['hacker:bo', 'hacker:ada'], ['hacker:bo']]);
  expect([toldTo(bo), tablet.connections]).toEqual([[], undefined]);
});

test('a view is built only while a page is in its seat', async () => {
  const { sit, newTable } = hostInMemory();
  const { gm, tickets } = await newTable(scenario);
  const drawn = vi.spyOn(rulesOf(RULE_SETS, scenario).display, 'hacker');
  onTestFinished(() => drawn.mockRestore());
  async function viewersOfAnOrder() {
    drawn.mockClear();
    await gm.order(narration(1));
    return new Set(drawn.mock.calls.map(([, , viewer]) => String(viewer)));
  }
  const [phone, tablet] = [await sit(tickets.ada), await sit(tickets.ada)];
  await phone.leave();
  expect(await viewersOfAnOrder()).toEqual(new Set(['gm', 'ada']));
  await tablet.leave();
  expect(await viewersOfAnOrder()).toEqual(new Set(['gm']));
});

test.each(RULE_SETS)(
  'in $name, a new node costs the GM a few kB, and the others stay the same objects',
  async ({ id }) => {
    const nodes = range(100).map((place) => ({ name: `Room ${place}`, links: place > 0 ? [`Room ${place - 1}`] : [] }));
    const { gm } = await hostInMemory().newTable(scenarioOf(id, { nodes }));
    const room = () => gm.state.view.nodes.find(({ name }) => name === 'Room 70');
    const before = room();
    expect(await gm.order({ type: 'form', form: 'node', values: { name: 'Annex', link: 'room-50' } })).toEqual(DONE);
    expect(gm.state.view.nodes.at(-1).name).toBe('Annex');
    expect(JSON.stringify(gm.heard.at(-1)).length).toBeLessThan(10_000);
    expect(room()).toBe(before);
  },
);

describe('a long log', () => {
  /** The GM has been there all along, and Ada joins late. */
  async function joinedLate(before = () => {}) {
    const host = hostInMemory();
    const table = await host.newTable(scenario);
    const early = await host.sit(table.tickets.ada);
    await before({ ...host, ...table });
    for (const number of range(RECENT_LINES + 10)) await table.gm.order(narration(number));
    return { ...table, early, late: await host.sit(table.tickets.ada), send: host.send };
  }

  test('is sent from its recent lines on, and the rest on request', async () => {
    const { early, late } = await joinedLate();
    expect(texts(late)).toEqual(texts(early).slice(-RECENT_LINES));
    await late.fetchFrom(0);
    expect(late.state).toEqual(early.state);
  });

  test('stays right when undoing goes back past the lines that a page holds', async () => {
    const { gm, early, late } = await joinedLate();
    for (const _ of range(RECENT_LINES + 5)) await gm.order({ type: 'undo' });
    await gm.order(narration('after'));
    expect(texts(late)).toEqual(['GM: Line after.']);
    await late.fetchFrom(0);
    expect(late.state).toEqual(early.state);
  });

  test('says where the latest run starts, so that the earlier ones can be fetched', async () => {
    const { gm, late } = await joinedLate(async ({ seating, id, gm }) => {
      await gm.order({ type: 'end' });
      await seating.change(id, (run) => returnTo(run, 'two-ways-in'));
    });
    await late.fetchFrom(late.state.log.runStart);
    expect(late.state.log.lines[0].opensRun).toBe(true);
    await late.fetchFrom(0);
    expect(earlierRunsIn(late.state.log.lines)).toMatchObject([{ recap: { title: 'Two Ways In' } }]);
    for (const _ of range(RECENT_LINES + 11)) await gm.order({ type: 'undo' });
    expect(late.state.log.runStart).toBeUndefined();
  });

  test("gives a page only its own seat's lines, and only once it has a seat", async () => {
    const { send, gm, late } = await joinedLate(
      async ({ gm }) => await gm.order({ type: 'set', path: 'scenario/nodes/2/rating', value: '5' }),
    );
    const whole = { from: 0, to: 1e9 };
    expect(JSON.stringify(await send(gm, 'lines', whole))).toContain('Attic');
    expect(JSON.stringify(await send(late, 'lines', whole))).not.toContain('Attic');
    expect(await send({}, 'lines', whole)).toEqual({ error: 'Join a table first.' });
    expect((await send(late, 'lines', { from: -1, to: 5 })).error).toContain('did not understand');
  });
});
