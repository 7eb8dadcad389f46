import { describe, expect, test } from 'vitest';
import { historyOf } from '../../run/history.js';
import { play } from '../../run/playing.js';
import { startRun } from '../../run/step.js';
import { viewOf } from '../../views/seat-view.js';
import { palladium } from './index.js';
import {
  ADA,
  ADA_FIRST,
  act,
  actionsLeft,
  BO,
  chance,
  enter,
  FOE,
  fighting,
  inside,
  MISS,
  outside,
  PASS,
  rollLabels,
  spotted,
  unhurried,
  wait,
} from './testing/runs.js';

function done(run) {
  run.state.done.push(0);
  return run;
}

const jackOut = (choice, ...faces) => done(fighting()).act('jack-out', { choices: [choice], faces });
const pull = (...faces) => act(done(fighting()), 'pull-plug', undefined, faces);

describe('jacking out', () => {
  test('is immediate and harmless when nothing is after you', () => {
    expect(done(inside()).act('jack-out').debrief).toMatchObject({ won: true, harmed: false, notes: [] });
  });

  test('in a fight completes as the next action begins, with no ill effects', () => {
    const run = jackOut('none', MISS);
    expect(run.said).toEqual(['Ada starts to jack out.', 'Ada jacked out.']);
    expect(run.debrief).toMatchObject({ won: true, harmed: false });
  });

  test('allows no defense meanwhile, even with "always parry"', () => {
    expect(rollLabels(jackOut('none', 10, 4))).toEqual(['Combat ICE · Attack', 'Combat ICE · Damage']);
  });

  test('can be aborted to fight, and the action is lost', () => {
    const run = jackOut('parry', 10, 20);
    expect([run.debrief, run.hacker.jackingOut, actionsLeft(run)]).toEqual([undefined, false, 1]);
  });

  test('can be aborted under fire with no dodge, which saves the next action', () => {
    const run = done(fighting({ range: 'ranged' })).act('jack-out', { choices: ['stay'], faces: [10, 4] });
    expect([run.said[1], actionsLeft(run)]).toEqual(['Ada stops jacking out, to fight.', 1]);
  });

  test('can be aborted up to the last moment while the job is undone, though nothing has attacked', () => {
    const atLast = (choice) => spotted().act('jack-out', { choices: [choice], faces: ADA_FIRST });
    expect(atLast('finish').hacker.exit.how).toBe('jacked out');
    expect(act(atLast('stay'), 'shoot', FOE, MISS).rolls[0].label).toBe('Ada · Shoot Combat ICE');
  });

  test('asks at the last moment once the job is done only if the player wants that', () => {
    const run = done(fighting());
    run.hacker.preferences['last-chance'] = 'always';
    expect(run.act('jack-out', { choices: ['none', 'stay'], faces: [MISS] }).debrief).toBeUndefined();
  });

  test('asks at the last moment if a teammate beside them is hunted', () => {
    const run = done(enter(unhurried(spotted({}, { hackers: [ADA, BO] }), 'bo'), 'lab', PASS));
    run.state.foes[0].quarry = 'bo';
    run.hacker.jackingOut = true;
    run.state.queue = ['bo', 'ada'];
    expect(run.act('wait', { choices: ['stay'] }).actor).toBe('ada');
  });
});

describe('pulling the plug', () => {
  test('saves on 14, for 1D4 hours of Link Shock, and counts as leaving by choice', () => {
    expect(pull(14, 4).debrief).toMatchObject({ won: true, harmed: true, notes: ['Ada has Link Shock for 4 hours.'] });
  });

  test('fails on 13, for 3D6 minutes unconscious, and loses the run', () => {
    expect(pull(13, 6, 5, 4).debrief).toMatchObject({ won: false, notes: ['Ada is unconscious for 15 minutes.'] });
  });

  test('is logged before what comes of it', () => {
    expect(pull(14, 4).said).toEqual(['Ada pulled the plug.', 'Ada has Link Shock for 4 hours.']);
    expect(pull(13, 6, 5, 4).said).toEqual([
      'Ada pulled the plug.',
      'Ada blacked out.',
      'Ada is unconscious for 15 minutes.',
    ]);
  });

  test('is offered when an attack is declared, and comes before it', () => {
    const run = fighting({}, { hacker: { defense: 'ask' } }).act('wait', { choices: ['pull-plug'], faces: [14, 1] });
    expect(rollLabels(run)).toEqual(['Ada · Save against Link Shock', 'Ada · How long Link Shock lasts']);
  });

  test("as a defense, has the action's warning and odds, which the other defenses lack", () => {
    const { scenario, state } = fighting({}, { hacker: { defense: 'ask' } });
    const history = historyOf(scenario, [{ state, told: [], decided: false }]);
    const run = { ...startRun(palladium, scenario, 'plug'), history };
    const { warning, odds } = viewOf(run, 'hacker:ada').actions.find(({ move }) => move.action === 'pull-plug');
    expect([warning, odds.exact]).toEqual([expect.stringContaining('loses the run'), '7/20']);
    expect(viewOf(play(run, { type: 'act', action: 'wait' }), 'hacker:ada').prompt.options).toEqual([
      { id: 'parry', label: 'Parry' },
      { id: 'dodge', label: 'Dodge, for an action' },
      { id: 'pull-plug', label: 'Pull the plug', warning, odds },
    ]);
  });

  test('is offered in the middle of jacking out', () => {
    expect(jackOut('pull-plug', 14, 1).hacker.exit.how).toBe('pulled the plug');
  });

  test('is not offered when jacking out is as quick', () => {
    expect(inside().offered('pull-plug')).toBeUndefined();
  });
});

test('Link Shock is −20% to skills, −2 to initiative, and −3 to strike and defend', () => {
  const setting = { hacker: { linkShock: true } };
  expect(chance(outside(setting), 'enter', 'lab')).toBe(40);
  expect(wait(spotted({}, setting), ADA_FIRST).modifiers()).toEqual({ 'Link Shock': -2 });
  const run = act(fighting({}, setting), 'shoot', FOE, MISS, 10, 20);
  expect([run.modifiers(0), run.modifiers(2)]).toMatchObject([{ 'Link Shock': -3 }, { 'Link Shock': -3 }]);
});

test('the Link Shock condition tells of its penalties, and not of the save', () => {
  const [{ effects }] = outside({ hacker: { linkShock: true } }).view().hackers;
  expect(effects).toContainEqual({
    label: 'Link Shock',
    tone: 'bad',
    help: '−20% to skills, −2 to initiative and −3 in combat.',
  });
});
