import { expect, test, vi } from 'vitest';
import { simulate } from '../src/forecast/simulate.js';
import { loadScenario } from '../src/prep/scenario-file.js';
import { gameNight, openFile, tap, textOf, turn, typeDice, useRealDice } from './support/game-night.js';

// Only this test's server has it. The web app was built without it.
vi.mock('../src/rulesets/index.js', async (original) => {
  const list = await original();
  list.RULE_SETS.push((await import('./support/lockpick.js')).lockpick);
  return list;
});

const JOB = `
format: 1
ruleset: lockpick
title: Two Doors
deadline: 2
nodes: [{ name: Porch, lock: 3, links: Safe }, { name: Safe, lock: 5 }]
objectives: [{ do: pick, target: Safe }]
`;

test('a new rule set plays in the unchanged web app, with exact odds, real dice and a debrief', async () => {
  const { gm, phoneFor } = await gameNight();
  await openFile(gm, 'job.yaml', JOB);
  const phone = await phoneFor('Picker');
  await useRealDice(phone, 'Picker');
  await textOf(turn(phone)).toMatch(/Pick Porch.*83%/s);
  await tap(phone, /^Pick Porch/);
  await typeDice(phone, '2');
  await textOf(phone.getByLabel('Map')).toContain('Lock 5');
  await gm.getByRole('button', { name: 'Undo' }).click();
  await typeDice(phone, '6');
  await tap(phone, /^Pick Safe/);
  await typeDice(phone, '4');
  await tap(phone, /^Leave/);
  await textOf(turn(gm)).toContain('Run won');
});

test('and is forecast by the same rules', () => {
  const { low, high } = simulate(loadScenario(JOB).scenario, { runs: 4000, seed: 1 }).won;
  // Two rounds for two locks, at 5/6 and 1/2.
  expect([low < 5 / 12, high > 5 / 12]).toEqual([true, true]);
});
