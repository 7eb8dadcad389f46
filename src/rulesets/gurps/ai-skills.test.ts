import { describe, expect, test } from 'vitest';
import { nextRun } from '../../campaign/next-run.js';
import { logOf } from '../../run/history.js';
import { startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { viewOf } from '../../views/seat-view.js';
import { after, back, elsewhere, scenarioOf, upkeep } from '../testing/campaigns.js';
import { gurps } from './index.js';
import { facts, hunted, MISS, outside, wait } from './testing/runs.js';

const learner = (skills) => ({ system: { ai: 'volitional', skills } });

test('an AI that has learned Hacking attacks with it where it is the better, with no utility', () => {
  const attackWith = (hacking) => wait(hunted(learner({ hacking })), [6, 6, 4], MISS.slice(3)).rolls[0].sum;
  expect([12, 9].map(attackWith)).toEqual([
    expect.stringContaining('Hacking 12'),
    expect.stringContaining('Operation 10'),
  ]);
});

test("the GM rolls an AI's other skills, unseen", () => {
  const run = startRun(gurps, outside(learner({ piloting: 13 })).scenario, 'drone');
  const rolled = applyCommand(run, { type: 'form', form: 'ai-skill', values: { modifier: '-2' } });
  expect(logOf(rolled.history, 'gm').at(-1).text).toMatch(/^Lab · Piloting.*Piloting 13 − 2 = 11/);
  expect(logOf(rolled.history, 'hacker:ada')).toEqual(logOf(run.history, 'hacker:ada'));
});

describe('between runs', () => {
  const job = (type) => scenarioOf('gurps', { nodes: [{ name: 'Lab', type }] });
  const factsOf = ({ scenario, history }) => facts({ scenario, state: history.entry.state });

  test('an AI learns a skill or raises one, and has it on every later job on its network', () => {
    const taught = upkeep(upkeep(after(job('corporate')), 'ai-learns'), 'ai-learns', { skill: 'Gunner', level: '14' });
    const learned = { caption: 'Defense 18', Operation: '11', Gunner: '14' };
    expect(factsOf(back(taught))).toMatchObject(learned);
    expect(factsOf(nextRun(elsewhere(taught), job('corporate')))).toMatchObject(learned);
  });

  test('a Dedicated AI learns nothing', () => {
    expect(JSON.stringify(viewOf(after(job('local')), 'gm').campaign)).not.toContain('ai-learns');
    expect(JSON.stringify(viewOf(after(job('corporate')), 'gm').campaign)).toContain('ai-learns');
  });
});
