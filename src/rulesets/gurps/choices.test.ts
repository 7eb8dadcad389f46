import { describe, expect, test } from 'vitest';
import { Random } from '../../dice/random.js';
import { sectionsOf } from '../../views/action-order.js';
import { gurps } from './index.js';
import {
  ADA,
  access,
  armed,
  BO,
  by,
  FUMBLE,
  fixed,
  hunted,
  inside,
  kit,
  LAB,
  outside,
  penetrate,
  SAM,
  TRACED,
  UNTRACED,
} from './testing/runs.js';

function unasked(run) {
  run.hacker.preferences = {};
  return run;
}

const top = (run) => sectionsOf(run.view(`hacker:${run.actor}`).actions)[0].actions[0].move;

/** Lab has recognized Ada, and has not located her. */
const recognized = (setting) => penetrate(outside(setting), by(0), by(1));

describe('a near miss', () => {
  const bare = { system: { files: [{ name: 'Plans', access: 'full' }], devices: [] } };

  test('is retried with no tap until the hacker is in', () => {
    const run = penetrate(unasked(outside(bare)), by(1), by(2), by(3));
    expect([access(run), run.state.round]).toEqual(['limited', 4]);
  });

  test('is retried until the hacker is recognized', () => {
    expect(penetrate(unasked(outside(bare)), by(1), by(0), UNTRACED).hacker.fights).toHaveLength(1);
  });

  test('that hides a trace is retried like any other', () => {
    expect(access(penetrate(unasked(outside(bare)), FUMBLE, by(3)))).toBe('limited');
  });

  test('is not retried if it shows something new', () => {
    expect(penetrate(unasked(outside()), by(1)).state.round).toBe(2);
  });

  test('is not retried for a located hacker', () => {
    const run = unasked(outside(bare));
    run.hacker.cutAt = 9;
    expect(penetrate(run, by(1)).state.round).toBe(2);
  });

  test('is not retried for total control', () => {
    expect(penetrate(unasked(penetrate(outside(), by(5))), by(5)).state.round).toBe(3);
  });
});

describe('after dropping offline', () => {
  test('a hacker reconnects with no tap', () => {
    const run = unasked(fixed()).act('drop-offline');
    expect([run.hacker.online, run.state.round]).toEqual([true, 5]);
  });

  test('a located hacker is asked', () => {
    expect(unasked(hunted()).act('drop-offline').hacker.online).toBe(false);
  });

  test('a hacker who can reinstall is asked, and led to it', () => {
    const run = unasked(
      fixed({
        hacker: { software: [{ kind: 'intrusion', complexity: 6, spares: 1 }] },
        system: {
          files: [
            { name: 'Plans', access: 'full' },
            { name: 'Payroll', access: 'full' },
          ],
        },
      }),
    );
    run.hacker.condition.wear = [{ program: 'intrusion', lost: 3 }];
    expect(top(run.act('drop-offline'))).toEqual({ action: 'reinstall', target: 'intrusion' });
  });
});

describe('a button says', () => {
  test('that a turn under a fix risks a trace, and attacks once located or if there is a sysop', () => {
    const riskIn = (run) => run.offered('download', 'plans').risk;
    expect([inside(), fixed(), hunted(), fixed({ system: { sysop: SAM } })].map(riskIn)).toEqual([
      undefined,
      'You can be traced meanwhile',
      'You can be attacked meanwhile',
      'You can be traced and attacked meanwhile',
    ]);
  });

  test('that the authorities are one turn away, and asks first', () => {
    const run = inside();
    run.hacker.cutAt = run.state.round + 1;
    expect(run.offered('download', 'plans')).toMatchObject({
      risk: 'The authorities arrive after this turn',
      warning: expect.stringContaining('before you have another turn'),
    });
  });
});

describe('the top button', () => {
  test('is the way out on the last turn, even with loot at hand', () => {
    const objectives = [
      { do: 'download', target: 'Plans' },
      { do: 'download', target: 'Menu', optional: true },
    ];
    const run = inside({ objectives }).act('download', { target: 'plans' });
    run.hacker.cutAt = run.state.round + 1;
    expect(top(run)).toEqual({ action: 'leave' });
  });

  test('is the next system on the way, and not a better account on the last', () => {
    const nodes = [
      { name: 'Lab', links: ['Hall'] },
      { name: 'Hall', links: ['Vault'] },
      { name: 'Vault', files: [{ name: 'Plans' }] },
    ];
    expect(top(inside({ nodes }))).toEqual({ action: 'penetrate', target: 'hall' });
  });

  test('is the attack that a crash takes', () => {
    const hacker = { software: kit({ kind: 'anti-system', complexity: 6 }) };
    expect(top(inside({ hacker, objectives: [{ do: 'crash', target: 'Lab' }] }))).toEqual({
      action: 'anti-system',
      target: 'lab',
    });
  });

  test('is Evade, unless the hacker is outmatched and has time to reconnect', () => {
    const sharp = { system: { software: [{ kind: 'counter-intrusion', complexity: 7 }] } };
    const hurried = recognized({ ...sharp, deadline: 4 });
    expect([recognized(), recognized(sharp), hurried].map((run) => top(run).action)).toEqual([
      'evade',
      'drop-offline',
      'evade',
    ]);
  });

  test('is a Penetration and then a file, in a run with no objectives', () => {
    expect([outside, inside].map((start) => top(start({ objectives: [] })))).toEqual([
      { action: 'penetrate', target: 'lab' },
      { action: 'download', target: 'menu' },
    ]);
  });

  test('is the way out for a hacker with no Intrusion left', () => {
    const run = recognized();
    run.hacker.condition.wear = [{ program: 'intrusion', lost: 6 }];
    run.act('drop-offline').act('reconnect');
    expect(top(run)).toEqual({ action: 'leave' });
  });
});

describe('the autopilot', () => {
  test('weakens the Defensive software of a system that outmatches it', () => {
    expect(recognized().advice()).toEqual({ action: 'anti-software', target: 'lab' });
  });

  test('does not stay to fight a sysop, nor once it is located', () => {
    const located = penetrate(outside({ authorities: 20 }), by(0), TRACED);
    expect([recognized({ system: { sysop: SAM } }), located].map((run) => run.advice().action)).toEqual([
      'drop-offline',
      'drop-offline',
    ]);
  });

  test('evades when there is no time to reconnect', () => {
    expect(penetrate(outside({ authorities: 4 }), by(0), TRACED).advice()).toEqual({ action: 'evade', target: 'lab' });
  });

  test('makes an account for a weaker teammate, while there is time', () => {
    const hackers = [ADA, { ...BO, skills: { hacking: 9 } }];
    const advice = (setting) => penetrate(outside({ hackers, ...setting }), by(5)).advice('ada').action;
    expect([{}, { hackers: [ADA, BO] }, { deadline: 5 }].map(advice)).toEqual([
      'create-account',
      'download',
      'download',
    ]);
  });

  test('makes an account for the teammate who can crash a system', () => {
    const hackers = [ADA, { ...BO, software: kit({ kind: 'anti-system', complexity: 6 }) }];
    const run = penetrate(outside({ hackers, nodes: [LAB], objectives: [{ do: 'crash', target: 'Lab' }] }), by(5));
    expect(run.advice('ada')).toEqual({ action: 'create-account', target: 'lab/bo' });
  });
});

test('being cut off by the authorities is a fall to the trace, and a crashed deck is not', () => {
  const caught = inside();
  caught.hacker.cutAt = caught.state.round + 1;
  caught.act('wait', { choices: ['caught'] });
  const crashed = hunted({ system: armed({ kind: 'anti-system', complexity: 9 }) }).act('wait', { faces: by(3, 9) });
  expect([caught, crashed].map((run) => [run.hacker.exit.byChoice, gurps.fellToTrace(run, 'ada')])).toEqual([
    [false, true],
    [false, false],
  ]);
});

test("an expert imagines a secret system's skill, whatever it really is", () => {
  const imagined = (system) =>
    gurps.autopilot.imagine(outside({ system }), 'ada', Random.seeded('')).scenario.nodes[0].operation;
  expect(imagined({ secret: true, operation: 3 })).toBe(imagined({ secret: true, operation: 30 }));
  expect(imagined({ operation: 30 })).toBe(30);
});
