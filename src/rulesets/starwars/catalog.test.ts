import { describe, expect, test } from 'vitest';
import { HeistRehearsal } from '../testing/heist-rehearsal.js';
import { AMENDMENTS } from './amendments.js';
import { starwars } from './index.js';
import {
  against,
  alerted,
  fields,
  inside,
  lettersOf,
  networkWith,
  outside,
  slice,
  status,
  wait,
} from './testing/runs.js';

describe('a terminal from the catalog', () => {
  const entry = { name: 'Bureau Desk', level: 2, difficulty: 4, modifiers: [{ label: 'Hardened', value: -1 }] };
  const setting = { catalog: { terminals: [entry] }, nodes: networkWith('Lobby', { level: 'Bureau Desk' }) };

  test('is sliced against its own dice, which the odds show', () => {
    const run = inside(setting);
    expect(lettersOf(run.offered('seize', 'lobby').odds.pool)).toBe('YYGGPPPPS');
    expect(slice(run, 'seize lobby').rolls[0].dice).toHaveLength(9);
  });

  test('still bridges, and costs points, by its level', () => {
    const run = slice(inside(setting), 'seize lobby');
    expect([run.state.points, status(run, 'seize barracks')]).toEqual([1, 'open']);
  });
});

test("an entry named by a level's number changes every terminal of that level, and no other", () => {
  const run = inside({ at: 'Office', catalog: { terminals: [{ name: '5', difficulty: 3, uplink: false }] } });
  expect([against(run, 'seize vault'), against(run, 'seize barracks')]).toEqual(['PPP', 'PPPP']);
});

describe('an opponent', () => {
  const catalog = { opponents: [{ name: 'Warden', intellect: 4, level: 2 }] };
  const counterSlice = (run, dice) => wait(run, Array(dice).fill('-')).rolls[0];

  test('from the catalog defends under its name, with its pool and its level', () => {
    const run = alerted(1, { at: 'Barracks', catalog, vi: 'Warden' });
    expect(against(run, 'seize @vi')).toBe('RP');
    expect(counterSlice(run, 6).label).toBe('Warden · Counter-slice Ada');
  });

  test('named vi changes the stock one, where the scenario says nothing of it', () => {
    const run = alerted(1, { catalog: { opponents: [{ name: 'vi', intellect: 5 }] } });
    expect(counterSlice(run, 7).label).toBe('The VI · Counter-slice Ada');
  });

  test('is brought by a defender effect that names it', () => {
    const run = new HeistRehearsal(starwars, fields({ catalog })).bring({ defender: 'warden', at: 'Till' });
    expect(run.scenario.vi).toMatchObject({ name: 'Warden', intellect: 4, computers: 0, level: 2 });
  });

  test("is offered by the GM's form for a rival", () => {
    const [run, form] = [outside({ catalog }), AMENDMENTS.find(({ id }) => id === 'defender')];
    expect(form.fields(run)[0].options.map(({ id }) => id)).toEqual(['slicer', 'Warden']);
    const { vi } = starwars.scenarioSchema.parse(form.amend(run.scenario, { kind: 'Warden', computers: '1' }));
    expect(vi).toMatchObject({ name: 'Warden', intellect: 4, computers: 1 });
  });
});
