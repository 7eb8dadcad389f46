import { mapValues, omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../index.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { startRun } from '../run/step.js';
import { seatsOf } from './seats.js';
import { Table } from './table.js';
import { BREACH_LOBBY, TWO_HACKERS } from './testing/scenarios.js';
import { updated } from './updates.js';

const { scenario } = loadScenario(TWO_HACKERS);
const rules = rulesOf(RULE_SETS, scenario);
const [ADA, BO] = ['hacker:ada', 'hacker:bo'];
const FAILURE = { type: 'roll', faces: [2, 3] };
const SUCCESS = { type: 'roll', faces: [5, 3] };
const TAUNT = { type: 'narrate', text: 'I see you.', voice: 'opposition' };

/** A table with its store, and each seat's page as its updates have left it. Ada has real dice. */
function seated() {
  const table = new Table(startRun(rules, scenario, 'table', ['ada']));
  const everyone = (at = table) => Object.fromEntries(seatsOf(scenario).map((seat) => [seat, at.catchUp(seat)]));
  const pages = Object.fromEntries(seatsOf(scenario).map((seat) => [seat, table.sit(seat)]));
  let stored = { head: table.opening.head, entries: table.opening.added };
  const store = ({ head, kept, added }) => {
    stored = JSON.parse(JSON.stringify({ head, entries: [...stored.entries.slice(0, kept), ...added] }));
  };
  const order = (seat, command) => {
    const { change, commit } = table.order(seat, { version: pages[seat].version, command });
    store(change);
    const updates = commit();
    for (const [to, update] of updates) pages[to] = updated(pages[to], JSON.parse(JSON.stringify(update)));
    return updates;
  };
  const reopened = () => Table.open(rules, { ...stored, scenario });
  return { table, pages, order, everyone, reopened };
}

describe('permissions', () => {
  test.each([
    ['the crew only watches', 'crew', BREACH_LOBBY, 'only watches'],
    ['a hacker does not act out of turn', BO, BREACH_LOBBY, 'not your turn'],
    ["a hacker does not roll another's dice", BO, SUCCESS, 'not your turn'],
    ["a hacker does not answer another's question", BO, { type: 'choose', option: 'keep' }, 'not your turn'],
    ["a hacker does not change another's settings", BO, { type: 'use-dice', hacker: 'ada', real: false }, 'your own'],
    ['only the GM undoes', ADA, { type: 'undo' }, 'Only the GM'],
    ['only the GM ends the run', ADA, { type: 'end' }, 'Only the GM'],
    ['only the GM speaks as the opposition', ADA, TAUNT, 'Only the GM'],
  ])('%s', (_, seat, command, message) => {
    const { order, everyone } = seated();
    order(ADA, BREACH_LOBBY);
    const before = everyone();
    expect(() => order(seat, command)).toThrow(message);
    expect(everyone()).toEqual(before);
  });

  test('the GM can act for a hacker', () => {
    const { order, pages } = seated();
    order('gm', BREACH_LOBBY);
    expect(pages[ADA].view.prompt.kind).toBe('dice');
  });

  test('the GM speaks as the opposition to every seat, and leaves a question open', () => {
    const { order, pages } = seated();
    order(ADA, BREACH_LOBBY);
    order('gm', TAUNT);
    const { name, emblem } = pages.gm.view.opposition;
    for (const { log } of Object.values(pages))
      expect(log.lines.at(-1)).toMatchObject({ speaker: { name, emblem }, quote: 'I see you.' });
    expect(pages[ADA].view.prompt.kind).toBe('dice');
  });

  test("a hacker can change their own settings on another's turn", () => {
    const { order, pages } = seated();
    order(BO, { type: 'use-dice', hacker: 'bo', real: true });
    expect(pages[BO].view.hackers[1].controls.realDice).toBe(true);
  });
});

describe('versions', () => {
  const NARRATE = { type: 'narrate', text: 'Boots in the hall.' };

  test.each([
    ['an action', [], BREACH_LOBBY],
    ['a throw', [BREACH_LOBBY], SUCCESS],
    ['an answer', [BREACH_LOBBY, FAILURE], { type: 'choose', option: 'keep' }],
  ])('%s that crosses with a narration counts, and only once', (_, earlier, command) => {
    const { table, order, pages } = seated();
    for (const step of earlier) order(ADA, step);
    const { version, asked } = pages[ADA];
    order('gm', NARRATE);
    expect(pages[ADA]).toMatchObject({ version: version + 1, asked });
    expect(table.order(ADA, { version, command }).commit().get(ADA).asked).toBe(version + 2);
    expect(table.order(ADA, { version, command })).toBeUndefined();
  });

  test('a throw is stale once its question has been answered, even if the next one reads the same', () => {
    const { table, order, pages } = seated();
    order(ADA, BREACH_LOBBY);
    const { version, view } = pages[ADA];
    for (const command of [SUCCESS, { type: 'undo' }]) order('gm', command);
    expect(pages[ADA].view.prompt).toEqual(view.prompt);
    expect(table.order(ADA, { version, command: FAILURE })).toBeUndefined();
  });

  test('a repeated narration is stale, though the question is the same', () => {
    const { table, order, pages } = seated();
    const { version } = pages.gm;
    order('gm', NARRATE);
    expect(table.order('gm', { version, command: NARRATE })).toBeUndefined();
  });

  test.each([BREACH_LOBBY, { type: 'use-dice', hacker: 'ada', real: true }])(
    'a repeated $type order is stale',
    (command) => {
      const { table } = seated();
      table.order(ADA, { version: 0, command }).commit();
      expect(table.order(ADA, { version: 0, command })).toBeUndefined();
    },
  );

  test('when the GM and the hacker both answer one view, the later order is stale', () => {
    const { table, order } = seated();
    order('gm', BREACH_LOBBY);
    expect(table.order(ADA, { version: 0, command: BREACH_LOBBY })).toBeUndefined();
  });

  test('a seat that sees no difference gets no update, and keeps its version', () => {
    const { order, everyone } = seated();
    order(ADA, BREACH_LOBBY);
    expect([...order(ADA, FAILURE).keys()]).not.toContain(BO);
    expect(everyone()).toMatchObject({ [ADA]: { version: 2 }, [BO]: { version: 0 } });
  });

  test('an empty seat gets no update, and its version counts only what it could have seen', () => {
    const { table, order } = seated();
    for (const seat of [ADA, BO]) table.leave(seat);
    const secretly = { type: 'set', path: 'scenario/nodes/2/rating', value: '5' };
    const versions = [secretly, BREACH_LOBBY, FAILURE, NARRATE].map((command) => {
      expect([...order('gm', command).keys()].filter((seat) => seat.startsWith('hacker'))).toEqual([]);
      return [ADA, BO].map((seat) => table.catchUp(seat).version).join();
    });
    expect(versions).toEqual(['0,0', '1,0', '2,0', '3,1']);
  });

  test('undo moves versions forward, so that an order from before it stays stale', () => {
    const { table, order } = seated();
    order(ADA, BREACH_LOBBY);
    order('gm', { type: 'undo' });
    expect(table.order(ADA, { version: 0, command: BREACH_LOBBY })).toBeUndefined();
  });
});

test('each seat is sent only what it knows', () => {
  const { order, pages } = seated();
  order(ADA, BREACH_LOBBY);
  order(ADA, SUCCESS);
  const knowing = (word) => seatsOf(scenario).filter((seat) => JSON.stringify(pages[seat]).includes(word));
  expect(knowing('Vault')).toEqual(['gm', ADA, 'crew']);
  expect(knowing('butler')).toEqual(['gm']);
  expect(knowing('All to the cat')).toEqual(['gm']);
});

test('undo takes back the lines and brings back the prompt', () => {
  const { order, pages } = seated();
  order(ADA, BREACH_LOBBY);
  const { view, log } = pages[ADA];
  order(ADA, SUCCESS);
  expect(pages[ADA].log).not.toEqual(log);
  order('gm', { type: 'undo' });
  expect(pages[ADA]).toMatchObject({ view, log });
});

test('a page that follows the updates, one that joins late and a table opened from the store all agree', () => {
  const { order, pages, everyone, reopened } = seated();
  const [undo, end] = [{ type: 'undo' }, { type: 'end' }];
  for (const command of [BREACH_LOBBY, FAILURE, undo, SUCCESS, end, undo, undo, undo, BREACH_LOBBY]) {
    order('gm', command);
    const held = mapValues(pages, (page) => omit(page, ['setAside']));
    expect(held).toEqual(everyone());
    expect(held).toEqual(everyone(reopened()));
  }
});

test('an order that is never committed changes nothing, not even the dice to come', () => {
  const [troubled, smooth] = [seated(), seated()];
  for (const { order } of [troubled, smooth]) order(ADA, BREACH_LOBBY);
  expect(troubled.table.order(ADA, { version: 1, command: { type: 'roll' } }).change.added).not.toEqual([]);
  expect(troubled.everyone()).toEqual(smooth.everyone());
  expect(troubled.order(ADA, { type: 'roll' })).toEqual(smooth.order(ADA, { type: 'roll' }));
});
