import { describe, expect, test } from 'vitest';
import {
  ADA,
  act,
  BO,
  carrying,
  effects,
  enter,
  FAIL,
  FOE,
  fighting,
  foeKinds,
  meters,
  onMap,
  outside,
  PASS,
  spotted,
  unhurried,
  wait,
} from './testing/runs.js';

/** A strike that Ada fails to parry. */
const HIT = [15, 1];

describe('ICE', () => {
  test.each([
    ['white', 10, 0, '1d6', false],
    ['blue', 15, 0, '1d6', false],
    ['green', 20, 1, '1d6', false],
    ['orange', 25, 1, '2d6', false],
    ['purple', 30, 2, '2d6', false],
    ['yellow', 35, 2, '2d6', false],
    ['brown', 40, 3, '3d6', true],
    ['grey', 45, 3, '3d6', true],
    ['red', 50, 4, '3d6', true],
    ['black', 55, 4, '4d6', true],
  ])('of a %s node has %i V.D.C., +%i, two actions and %s (lethal: %s)', (color, vdc, bonus, damage, lethal) => {
    expect(spotted({}, { node: { color } }).state.foes).toMatchObject([{ vdc, bonus, damage, lethal, actions: 2 }]);
  });

  test('can have a color and numbers of its own', () => {
    expect(spotted({ color: 'black', vdc: 7, lethal: false }).state.foes).toMatchObject([
      { vdc: 7, bonus: 4, lethal: false },
    ]);
  });

  test('an administrator has double V.D.C.', () => {
    expect(effects(spotted('administrator'))).toEqual({ Administrator: '40 health' });
  });

  test('of a secret node keeps its numbers from the player', () => {
    expect(effects(spotted({}, { node: { secret: true } }))).toEqual({ 'Combat ICE': true });
  });

  test('is numbered only when it shares a name', () => {
    const run = spotted(['Knight Errant', 'Knight', 'Knight'].map((name) => ({ name })));
    expect(Object.keys(effects(run))).toEqual(['Knight Errant', 'Knight', 'Knight 2']);
  });

  test('follows the intruder through its system', () => {
    const run = enter(unhurried(spotted({}, { beyond: [{ name: 'Vault', links: ['Lab'] }] })), 'vault', PASS);
    expect(onMap(run, 'vault').foes).toMatchObject([{ name: 'Combat ICE' }]);
  });

  test('stays behind when the intruder leaves its system, and waits', () => {
    const run = enter(unhurried(spotted({}, { beyond: [{ name: 'Shop' }] })), 'shop', PASS);
    expect(effects(run)).toEqual({});
    expect(effects(act(run, 'go-to', 'lab'))).toHaveProperty('Combat ICE');
  });

  test('is not shaken off by a failed try at a linked system', () => {
    const run = unhurried(spotted({}, { beyond: [{ name: 'Annex', system: 'Annex', links: ['Lab'] }] }));
    expect(effects(enter(run, 'annex', FAIL))).toHaveProperty('Combat ICE');
  });

  describe('is not shaken off by a try that fails', () => {
    const SHOP = { name: 'Shop' };

    test('to enter an unrelated node, and goes on attacking', () => {
      const run = enter(fighting({}, { beyond: [SHOP] }), 'shop', FAIL, HIT, 4);
      expect([run.hacker.at, meters(run).Health]).toEqual([undefined, 26]);
    });

    test('to force a door in another system', () => {
      const run = unhurried(
        outside({ node: { ice: ['combat'] }, beyond: [{ ...SHOP, entry: true, doors: ['Till'] }, { name: 'Till' }] }),
      );
      enter(enter(run, 'shop', PASS), 'lab', PASS, FAIL);
      expect(effects(act(run, 'force', 'till', FAIL))).toHaveProperty('Combat ICE');
    });

    test('to crack a ghost key', () => {
      const hacker = { onSite: true, ...carrying({ kind: 'ghosthack' }) };
      const beyond = [{ name: 'Kit', victim: { route: 'ghostdive' } }];
      const run = unhurried(spotted({}, { hacker, beyond }));
      expect(effects(act(run, 'ghost-key', 'kit', 1, 10))).toHaveProperty('Combat ICE');
    });

    test('by someone whom it came for at the gate, until they get in elsewhere', () => {
      const run = enter(unhurried(outside({ steps: [{ at: 1, ice: 'wrecker' }], beyond: [SHOP] })), 'lab', FAIL);
      expect(effects(enter(run, 'shop', FAIL))).toEqual({ 'Deck wrecker': '20 health', 'Deck wrecker 2': '25 health' });
      expect(effects(enter(run, 'shop', PASS))).toEqual({ 'Deck wrecker 2': '25 health' });
    });
  });

  test('can be fought by a teammate in the same node, who sees whose it is', () => {
    const run = unhurried(spotted({}, { hackers: [ADA, BO] }), 'bo');
    expect(run.offered('shoot', FOE)).toBeUndefined();
    expect(act(enter(run, 'lab', PASS), 'shoot', FOE, 10, 6).rolls[0].label).toBe('Bo · Shoot Combat ICE (after Ada)');
    expect(effects(run)).toEqual({ 'Combat ICE': '14 health' });
  });
});

describe('a stock tracer', () => {
  test.each([
    ['white', '3d10'],
    ['green', '4d10'],
    ['purple', '5d10'],
    ['brown', '6d10'],
    ['black', '7d10'],
  ])('of a %s node shoots for %s', (color, damage) => {
    expect(spotted('tracer', { node: { color } }).state.foes).toMatchObject([{ damage, range: 'ranged' }]);
  });

  test('needs no closing in and cannot be parried, so it can locate in one round', () => {
    const run = wait(spotted('tracer'), 1, 20, 7, [7, 6, 6, 6]);
    expect(meters(run).Cover).toBe(25);
    expect(wait(run, 7, [7, 6, 6, 6]).act('jack-out').debrief.located).toBe(true);
  });

  test('follows the intruder out of its system', () => {
    const run = enter(unhurried(spotted('tracer', { beyond: [{ name: 'Shop' }] })), 'shop', PASS);
    expect(effects(run)).toHaveProperty('Tracer');
  });

  test('is escaped by pulling the plug', () => {
    const run = fighting('tracer', { hacker: { defense: 'ask' } });
    expect(run.act('wait', { choices: ['pull-plug'], faces: [14, 1] }).debrief.located).toBe(false);
  });
});

describe('resident ICE', () => {
  test('lives in stock nodes from Purple up', () => {
    expect(foeKinds(enter(outside({ node: { color: 'orange' } }), 'lab', PASS))).toEqual([]);
    expect(foeKinds(enter(outside({ node: { color: 'purple' } }), 'lab', PASS, 31))).toEqual(['combat']);
  });

  test('is slipped past with a prowl roll', () => {
    expect(foeKinds(enter(outside({ node: { color: 'purple' } }), 'lab', PASS, 30))).toEqual([]);
  });

  test('can be left out', () => {
    expect(enter(outside({ node: { color: 'black', stockIce: false } }), 'lab', PASS).rolls).toHaveLength(1);
  });
});

describe('harm', () => {
  test('V.D.C. is hit points plus M.E., T.D.C. is the stealth program, and a stock deck has 50 D.T.C.', () => {
    expect(meters(outside())).toMatchObject({ Health: 30, Cover: 50, Deck: 50 });
  });

  test.each([
    ['combat', 'Health', 26],
    ['administrator', 'Health', 26],
    ['tracer', 'Cover', 46],
    ['wrecker', 'Deck', 46],
  ])('%s strikes %s', (kind, meter, left) => {
    const run = wait(fighting({ kind, range: 'melee', damage: '1d6' }), HIT, 4);
    expect(meters(run)).toEqual({ ...meters(spotted()), [meter]: left });
  });

  test('at 0 T.D.C. the cyberjacker is located but stays in, and every tracer is done', () => {
    const run = spotted([{ kind: 'tracer', damage: '1d6x10', range: 'ranged' }, 'tracer']);
    wait(run, 10, 20, 1, 15, 5);
    expect([effects(run), run.debrief]).toEqual([{ Located: true }, undefined]);
  });

  test('at 0 D.T.C. the deck is wrecked, which forces the Link Shock save', () => {
    const run = wait(fighting({ kind: 'wrecker' }, { hacker: { deck: { dtc: 6 } } }), HIT, 6, 14, 1);
    expect(run.debrief.reason).toContain('wrecked deck');
    expect(run.debrief.notes).toContain('Ada has Link Shock for 1 hour.');
  });

  test('at 0 V.D.C. non-lethal ICE dumps the cyberjacker, with the Link Shock save', () => {
    const run = wait(fighting({ damage: '1d6x10' }), HIT, 3, 13, 1, 2, 3);
    expect(run.debrief).toMatchObject({ won: false, harmed: true });
    expect(run.debrief.notes).toEqual([
      'Ada was down to 0 of 30 health (V.D.C.), which comes back by the next run.',
      'Ada is unconscious for 6 minutes.',
    ]);
  });
});

describe('the coma save, at 0 V.D.C. from lethal ICE', () => {
  const fate = (setting, ...faces) =>
    wait(fighting({ damage: '1d6x10', lethal: true }, setting), HIT, 3, faces).debrief.notes.at(-1);

  test.each([
    [[18, 18], 'Ada pulls through.'],
    [[18, 19, 18], 'Ada pulls through.'],
    [[19, 18, 19], 'Ada is in a coma.'],
    [[19, 19], 'Ada is in a coma.'],
  ])('needs two of three rolls: %j', (faces, result) => {
    expect(fate({}, ...faces)).toBe(result);
  });

  test.each([
    ['untrained', 15, 18],
    ['nurse', 10, 32],
    ['doctor', 10, 46],
    ['clinic', 10, 56],
    ['hospital', 10, 66],
    ['untrained', 16, 22],
    ['untrained', 17, 23],
    ['untrained', 18, 24],
    ['untrained', 19, 26],
    ['untrained', 30, 48],
    ['untrained', 31, 48],
  ])('with %s care and P.E. %i is at %i', (care, pe, percent) => {
    expect(fate({ care, hacker: { pe } }, percent, percent + 1, percent)).toBe('Ada pulls through.');
  });
});
