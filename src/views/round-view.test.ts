import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../index.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { viewOf } from './seat-view.js';
import { awaitedText } from './waiting.js';

const NIGHT_SALE = readFileSync(new URL('../heist/testing/night-sale.yaml', import.meta.url), 'utf8');
const [ROOK, LINNET, MARROW] = ['crew:rook', 'crew:linnet', 'hacker:marrow'];

const act = (actor, action, target) => ({ type: 'act', actor, action, target });
const dice = (faces) => ({ type: 'roll', faces });
const PING = [act('marrow', 'ping'), dice('5 1')];

function nightSale(commands = [], text = NIGHT_SALE) {
  const { scenario } = loadScenario(text);
  const run = startRun(rulesOf(RULE_SETS, scenario), scenario, 'seed', ['marrow', ROOK, LINNET], [ROOK, LINNET]);
  return commands.reduce(applyCommand, run);
}

const latest = (run, seat) => viewOf(run, seat).heist.latest.map(({ roll, text }) => roll?.verdict ?? text);

describe('whom the round waits for', () => {
  test('is everyone who has yet to act, and a player reads of themselves as "you"', () => {
    const run = nightSale([act(ROOK, 'wait')]);
    expect(['gm', 'crew', ROOK, LINNET].map((seat) => awaitedText(viewOf(run, seat)))).toEqual([
      'Marrow and Linnet',
      'Marrow and Linnet',
      'Marrow and Linnet',
      'you and Marrow',
    ]);
  });

  test('is counted where there are too many to name', () => {
    expect(awaitedText(viewOf(nightSale(), ROOK), 2)).toBe('you and 2 others');
  });

  test('leaves out one who has a standing order, which is put in words', () => {
    const marrowsTurn = [...PING, act('marrow', 'identify', 'front-of-house'), dice('5 1')];
    const view = viewOf(nightSale([act(ROOK, 'wait-for-way', 'gallery'), act(LINNET, 'wait'), ...marrowsTurn]), 'crew');
    expect(view.heist.crew[0]).toMatchObject({ status: 'busy', order: 'Waiting for the way to Gallery' });
    expect(awaitedText(view)).toBe('Marrow and Linnet');
  });
});

test('a move queued behind a prompt is named to its own player alone', () => {
  const run = nightSale([act('marrow', 'ping'), act(ROOK, 'force', 'gallery')]);
  expect([ROOK, LINNET, MARROW].map((seat) => viewOf(run, seat).heist.chosen)).toEqual([
    'Force Side Door',
    undefined,
    undefined,
  ]);
});

describe("a crew member's latest result", () => {
  const opened = [act(LINNET, 'tinker', 'gallery'), dice('5 1')];

  test('is their own step, whatever others have done since', () => {
    const run = nightSale([...opened, act(ROOK, 'wait'), ...PING]);
    expect(latest(run, LINNET)).toEqual(['Success', 'Linnet works open Side Door.', 'Side Door is now open.']);
    expect(latest(run, ROOK)).toEqual(['Rook waits.']);
  });

  test('has the effects that it brought about, but none that are secret', () => {
    const told = latest(nightSale([act(ROOK, 'force', 'gallery'), dice('5 1')]), ROOK);
    expect(told).toContain('Down the street, an engine starts.');
    expect(told.join()).not.toContain('Patrol');
  });

  test('goes with an undo', () => {
    expect(latest(nightSale([...opened, { type: 'undo' }]), LINNET)).toEqual([]);
  });
});

describe('undo', () => {
  const steps = [act(ROOK, 'wait'), act(LINNET, 'wait')];

  test('tells the GM whose step it would take back, and then everyone whose it was', () => {
    expect(viewOf(nightSale(steps), 'gm').tools.undoes).toBe('Linnet');
    const run = nightSale([...steps, { type: 'undo' }]);
    expect(viewOf(run, 'gm').tools.undoes).toBe('Rook');
    for (const seat of ['gm', 'crew', ROOK, MARROW]) expect(viewOf(run, seat).heist.undone).toBe('Linnet');
  });

  test('is no longer spoken of once something new happens', () => {
    const run = nightSale([...steps, { type: 'undo' }, act(LINNET, 'wait')]);
    expect(viewOf(run, ROOK).heist.undone).toBeUndefined();
  });

  test('does not tell of a step that the seat heard nothing of', () => {
    const run = nightSale([act('marrow', 'ping'), { type: 'undo' }]);
    expect(['gm', ROOK].map((seat) => viewOf(run, seat).heist.undone)).toEqual(['Marrow', undefined]);
  });
});

test('a hacker is warned on leaving for as long as the crew will need one', () => {
  const warningIn = (text) =>
    viewOf(nightSale([], text), MARROW).actions.find(({ move }) => move.action === 'leave').warning;
  expect(warningIn(NIGHT_SALE)).toContain('The crew still needs a hacker');
  expect(warningIn(NIGHT_SALE.replace('Lift the case, at: Strongroom', 'Lift the case, at: Street'))).toContain(
    'The crew is still at work',
  );
});

test("a task's help begins with what the scenario says of it", () => {
  const text = NIGHT_SALE.replace('Lift the case, at: Strongroom', 'Lift the case, description: It hums.');
  const { actions } = viewOf(nightSale([], text), ROOK);
  expect(actions.find(({ target }) => target === 'Lift the case').help).toMatch(/^It hums\. Part of the job/);
});
