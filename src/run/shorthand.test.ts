import { describe, expect, test } from 'vitest';
import { gurps } from '../rulesets/gurps/index.js';
import { fields } from '../rulesets/gurps/testing/runs.js';
import { scenarioFor } from '../rulesets/testing/rehearsal.js';
import { applyCommand } from '../table/commands.js';
import { viewOf } from '../views/seat-view.js';
import { logOf } from './history.js';
import { worldOf } from './run.js';
import { openRun, saveRun } from './saved-run.js';
import { startRun } from './step.js';

const ADA = 'hacker:ada';
const scenario = scenarioFor(gurps, fields({ houseRules: { openPenetration: true } }));
const start = () => startRun(gurps, scenario, 'shorthand', ['ada']);
const asked = () => applyCommand(start(), { type: 'act', action: 'penetrate', target: 'lab' });
const enter = (entry, run = asked()) => applyCommand(run, { type: 'roll', ...entry });
const firstRoll = (run) => logOf(run.history, ADA).find(({ roll }) => roll);

describe('a total in place of the faces of 3d6', () => {
  test('is offered from 3 to 18', () => {
    expect(viewOf(asked(), ADA).prompt.figures).toEqual([{ label: 'Total', least: 3, most: 18 }]);
  });

  test.each([
    [3, [1, 1, 1]],
    [10, [2, 3, 5]],
    [18, [6, 6, 6]],
  ])('of %i plays as the faces %j do', (total, faces) => {
    expect(worldOf(enter({ figures: [total] })).state).toEqual(worldOf(enter({ faces })).state);
  });

  test('is logged as real dice, with no stand-in faces', () => {
    const { roll, text } = firstRoll(enter({ figures: [10] }));
    expect([roll.dice, text]).toEqual([[], expect.stringMatching(/10.*real dice/)]);
  });

  test('survives saving and reloading', () => {
    const run = enter({ figures: [10] });
    expect(firstRoll(openRun(gurps, JSON.parse(JSON.stringify(saveRun(run)))))).toEqual(firstRoll(run));
  });

  test.each([
    [[2], 'It runs from 3 to 18'],
    [[19], 'It runs from 3 to 18'],
    [[10.5], 'cannot be 10.5'],
    [[], 'It runs from 3 to 18'],
    [[10, 1], 'Enter only: Total'],
  ])('given as %j is refused, and nothing changes', (figures, words) => {
    const run = asked();
    expect(() => enter({ figures }, run)).toThrow(words);
    expect(saveRun(run)).toEqual(saveRun(asked()));
  });

  test('is refused when no dice are asked for', () => {
    expect(() => enter({ figures: [10] }, start())).toThrow('no dice to roll');
  });
});
