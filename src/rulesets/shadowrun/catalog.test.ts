import { describe, expect, test } from 'vitest';
import { worldOf } from '../../run/run.js';
import { applyCommand } from '../../table/commands.js';
import { viewOf } from '../../views/seat-view.js';
import { after, doTask, scenarioOf, sheetOf } from '../testing/campaigns.js';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { shadowrun } from './index.js';
import {
  act,
  attacked,
  browsed,
  facing,
  fields,
  hits,
  inside,
  live,
  meters,
  outside,
  passes,
  sheet,
  sums,
  versus,
} from './testing/runs.js';

const FANG = { name: 'Fang', kind: 'attack', level: 'serious', rating: 8, multiplier: 1 };
const WOLF = { name: 'Wolf', skill: 7, programs: [{ kind: 'Fang' }] };
const PACK = { programs: [FANG], ic: [WOLF] };

describe('an entry with a new name', () => {
  test('is IC that fights with a program of the catalog', () => {
    const run = attacked(facing({ catalog: PACK, host: { ic: ['Wolf'] } }), hits(1, 7), hits(0, 6), hits(0, 3));
    expect(sums(run).slice(0, 2)).toEqual(['Decking 7: 7 dice against 4', 'Decking 6: 6 dice against 8']);
    expect(meters(run)['Icon damage']).toBe(6);
  });

  test("is a deck, and a program with a size of its own, on a decker's sheet", () => {
    const catalog = { ...PACK, decks: [{ name: 'Shrike', mpcp: 8, io: 50, masking: 8 }] };
    const run = outside({ catalog, hacker: { deck: 'Shrike', programs: [{ kind: 'Fang' }] } });
    expect(sheet(run)).toMatchObject({ Shrike: 'MPCP 8, I/O 50, 636 of 700 Mp free', Fang: 'Serious Attack 8, 64 Mp' });
    expect(sums(act(run, 'deception', 'lab', versus(0, 6)))[1]).toBe('Security 4: 4 dice against 8');
  });

  test('is an Agent', () => {
    const run = browsed({ catalog: { agents: [{ name: 'Ferret', skill: 5 }] }, hacker: { agent: 'Ferret' } });
    passes(act(run, 'start-agent', 'agent'), 'ada/agent', 'ada');
    expect(act(run, 'control', 'door', versus(0, 5)).rolls[0]).toMatchObject({ label: 'Ferret · Control Door' });
  });

  test('is a host, whose odds are those of its numbers written out', () => {
    const numbers = { color: 'red', security: 7, subsystems: { access: 6 } };
    const odds = (node) => {
      const setting = { nodes: [{ name: 'Lab', known: 'all', ...node }], objectives: [] };
      return outside({ ...setting, catalog: { hosts: [{ name: 'Bank', ...numbers }] } }).offered('deception', 'lab')
        .odds;
    };
    expect(odds({ color: 'Bank' })).toEqual(odds(numbers));
    expect(odds({ color: 'Bank' }).probability).toBeLessThan(odds({}).probability);
  });

  test("is offered in the GM's form, and can be a heist's defender", () => {
    const run = live({ catalog: PACK });
    const [kinds] = viewOf(run, 'gm').tools.forms.find(({ id }) => id === 'defender').fields;
    expect(kinds.options.at(-1).label).toBe('Wolf');
    const sent = applyCommand(run, { type: 'form', form: 'defender', values: { kind: 'Wolf' } });
    const heist = new ScriptedHeist(shadowrun, fields({ catalog: PACK })).happen({ defender: 'wolf', at: 'Lab' });
    for (const { state } of [worldOf(sent), heist])
      expect(state.ic).toMatchObject([{ name: 'Wolf', kind: 'attack', skill: 7, programs: [{ name: 'Fang' }] }]);
  });
});

describe("between runs, the catalog's programs", () => {
  const run = after(scenarioOf('shadowrun', { catalog: PACK, nodes: [{ name: 'Lab' }] }));

  test('are named to the GM alone', () => {
    const isNamed = (seat) => JSON.stringify(viewOf(run, seat)).includes('Fang');
    expect(['gm', 'hacker:decker', 'crew'].map(isNamed)).toEqual([true, false, false]);
  });

  test.each([
    [undefined, 8],
    ['4', 4],
  ])('are given stored, and a typed rating of %s makes it %i', (typed, rating) => {
    const given = doTask(run, 'catalog-program', { kind: 'Fang', rating: typed });
    expect(sheetOf(given).programs.at(-1)).toMatchObject({ ...FANG, rating, loaded: false });
  });
});

describe('an entry with a stock name', () => {
  function icAtTally20(catalog) {
    const run = outside({ catalog });
    run.state.hosts[0].tally = 19;
    return act(run, 'deception', 'lab', versus(0, 6, 1)).state.ic[1];
  }

  test('changes the IC of the stock tally steps, its programs included', () => {
    const ic = [{ name: 'attack', skill: 9, programs: [{ kind: 'killjoy', rating: 3 }] }];
    expect(icAtTally20({ ic })).toMatchObject({ name: 'Attack IC', skill: 9, programs: [{ kind: 'killjoy' }] });
  });

  test('changes the attack program of stock IC', () => {
    const programs = [{ name: 'attack', level: 'deadly' }];
    expect(icAtTally20({ programs }).programs).toMatchObject([{ level: 'deadly', rating: 4 }]);
  });

  test("changes a color's dumpshock, and the odds of jacking out", () => {
    const host = { known: ['security'] };
    const run = inside({ host, catalog: { hosts: [{ name: 'green', dumpshock: 'light' }] } });
    const unharmed = (each) => each.offered('jack-out').odds.probability;
    expect([unharmed(inside({ host })), unharmed(run)]).toEqual([1 / 16, 11 / 16]);
    expect(run.view().nodes[0].caption).toBe('Green 4 (Light dumpshock)');
    expect(act(run, 'jack-out', undefined, hits(0, 4)).hacker.stun).toBe(1);
  });
});
