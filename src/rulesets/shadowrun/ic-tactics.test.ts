import { describe, expect, test } from 'vitest';
import { logOf } from '../../run/history.js';
import { applyCommand } from '../../table/commands.js';
import { DECK, effects, facing, HOUND, hits, icPass, live, logText, sums } from './testing/runs.js';

const MISS = hits(0, 9);
/** Hound's Evasion of 5, and then Ada's Sensors of 5. */
const maneuver = (net) => [...hits(net, 5), ...hits(0, 5)];
const deeds = (run) => run.rolls.flatMap(({ label }) => label.match(/^Hound · (\w+)/)?.[1] ?? []);

function hurt(boxes, ic = {}) {
  const run = facing({ ic });
  run.state.ic[0].boxes = boxes;
  return run;
}

describe('IC that is left to itself', () => {
  test('attacks twice in a pass, while it is no more than lightly damaged', () => {
    expect(deeds(icPass(hurt(2), MISS, MISS))).toEqual(['Attack', 'Attack']);
  });

  test('outflanks first, where that is easier by 2 than the attack', () => {
    const evasive = (evasion) => facing({ hacker: { deck: { ...DECK, evasion } } });
    expect(deeds(icPass(evasive(6), MISS, MISS))).toEqual(['Attack', 'Attack']);
    const run = icPass(evasive(7), maneuver(2), MISS);
    expect([deeds(run), sums(run)[2]]).toEqual([['Outflank', 'Attack'], 'Decking 3: 3 dice against 5']);
    expect(run.said[0]).toBe('Hound maneuvers against Ada.');
  });

  test('parries after its attack from Moderate damage, unless a parry still stands', () => {
    const run = icPass(hurt(3), MISS, maneuver(1));
    expect(deeds(run)).toEqual(['Attack', 'Parry']);
    expect(deeds(icPass(run, MISS, MISS))).toEqual(['Attack', 'Attack']);
  });

  test('evades after its attack from Serious damage, while the decker has a lock on it', () => {
    const run = icPass(hurt(6), MISS, maneuver(1));
    expect([deeds(run), effects(run)]).toEqual([['Attack', 'Evade'], { 'Unknown icon': true }]);
    expect(deeds(icPass(run, MISS, MISS))).toEqual(['Attack', 'Attack']);
  });

  test('evades once it is damaged, if it is scanning IC', () => {
    expect(deeds(icPass(hurt(0, { kind: 'scanning' })))).toEqual([]);
    expect(deeds(icPass(hurt(1, { kind: 'scanning' }), maneuver(2)))).toEqual(['Evade']);
  });

  test('loads a stored program once it has a lock, and uses it in the same pass', () => {
    const run = icPass(facing({ ic: { programs: [{ kind: 'killjoy', rating: 5, loaded: false }] } }), MISS);
    expect([run.said[0], sums(run)[1]]).toEqual(['Hound loads Killjoy.', 'Decking 6: 6 dice against 5']);
  });

  test('improvises an attack when it has none', () => {
    const run = icPass(facing({ ic: { programs: [{ kind: 'armor', rating: 2 }] } }), hits(2, 3));
    expect(sums(run)).toEqual(['Programming 3: 3 dice against 3']);
    expect(sums(icPass(run, MISS))[1]).toBe('Decking 6: 6 dice against 2');
  });

  test('loads and improvises behind the screen', () => {
    const ic = [{ ...HOUND, sensors: 20, programs: [{ kind: 'armor', rating: 2, loaded: false }] }];
    let run = applyCommand(live({ host: { ic }, hacker: { credentials: ['Lab'] } }), {
      type: 'act',
      action: 'log-on',
      target: 'lab',
    });
    while (!logOf(run.history, 'gm').some(({ text }) => text.includes('Improvise')))
      run = applyCommand(run, { type: 'act', action: 'hold' });
    expect(logText(run, 'gm')).toContain('Hound loads Armor.');
    expect(logText(run, 'hacker:ada')).not.toMatch(/Armor|Improvise|One-shot/);
  });
});
