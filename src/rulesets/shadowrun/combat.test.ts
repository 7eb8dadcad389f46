import { describe, expect, test } from 'vitest';
import { ADA, act, attacked, facing, hits, icPass, meters, sheet, sums, targets, versus } from './testing/runs.js';

const strike = (run, ...faces) => act(run, 'attack', 'contact-1/blade', ...faces);
const running = (...programs) => ({ hacker: { programs: [...ADA.programs, ...programs] } });

describe('an attack', () => {
  test('is a simple action: Decking against Evasion, resisted by Decking and then Bod against its rating', () => {
    const run = facing();
    expect(run.offered('attack', 'contact-1/blade').cost).toMatch(/^half move/);
    expect(sums(strike(run, hits(1, 6), hits(0, 3), hits(0, 4)))).toEqual([
      'Decking 6: 6 dice against 5',
      'Decking 3: 3 dice against 6',
      'Bod 4: 4 dice against 6',
    ]);
  });

  test('misses with no net success, and Bod is not rolled', () => {
    expect(strike(facing(), hits(2, 6), hits(2, 3)).said).toEqual(['The attack misses.']);
  });

  test.each([
    [1, 0, 3],
    [2, 0, 6],
    [3, 1, 6],
    [4, 0, 10],
    [6, 2, 6],
    [1, 2, 1],
    [1, 4, 0],
  ])('at Moderate, with %i net successes and %i on Bod, fills %i boxes', (net, bod, boxes) => {
    expect(strike(facing(), hits(net, 6), hits(0, 3), hits(bod, 4)).state.ic[0].boxes).toBe(boxes);
  });

  test('crashes IC at ten boxes', () => {
    const run = strike(facing(), hits(4, 6), hits(0, 3), hits(0, 4));
    expect(run.said).toContain('Hound crashes.');
    expect(targets(run, 'attack')).toEqual([]);
  });

  test('tells its target that something is there, and counts as being noticed', () => {
    const run = facing();
    run.state.hosts[0].scans = [];
    strike(run, hits(0, 9));
    expect(run.state.hosts[0].scans).toEqual([{ icon: 'ada', successes: 1 }]);
    expect(run.hacker.noticed).toBe(true);
  });

  test('by IC uses the same three rolls', () => {
    const run = attacked(facing(), hits(1, 3), hits(0, 6), hits(0, 3));
    expect(sums(run)).toEqual([
      'Decking 3: 3 dice against 4',
      'Decking 6: 6 dice against 7',
      'Bod 3: 3 dice against 7',
    ]);
    expect(meters(run)['Icon damage']).toBe(3);
  });

  test("that crashes a decker's icon dumps them, and the run is lost", () => {
    const run = facing();
    run.hacker.icon.boxes = 7;
    attacked(run, hits(1, 3), hits(0, 6), hits(0, 3), hits(0, 4));
    expect(run.debrief).toMatchObject({ won: false, harmed: true, reason: 'Ada was dumped by a crashed icon.' });
  });
});

describe('damage', () => {
  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [5, 2],
    [6, 3],
  ])('of %i boxes adds %i to target numbers, but not to resisting damage', (boxes, more) => {
    const run = facing();
    run.hacker.icon.boxes = boxes;
    attacked(run, hits(1, 3), hits(0, 6), hits(3, 3));
    expect(sums(run).slice(1)).toEqual([`Decking 6: 6 dice against ${7 + more}`, 'Bod 3: 3 dice against 7']);
  });

  test('to the icon, Stun and Physical each count', () => {
    const run = facing();
    Object.assign(run.hacker, { stun: 3, physical: 1 }).icon.boxes = 1;
    expect(act(run, 'control', 'door', versus(0, 6)).modifiers()).toEqual({ 'Damage TN': 4 });
  });
});

describe('defensive programs', () => {
  test("Armor lowers an attack's Power, and loses a point only when damage gets through", () => {
    const run = facing({
      ...running({ kind: 'armor', rating: 3 }),
      ic: { programs: [{ kind: 'attack', level: 'L', rating: 7 }] },
    });
    expect(sums(attacked(run, hits(1, 3), hits(0, 6), hits(2, 3)))[2]).toBe('Bod 3: 3 dice against 4');
    expect(sheet(run).Armor).toContain('Armor 3');
    expect(sheet(attacked(run, hits(1, 3), hits(0, 6), hits(0, 3))).Armor).toContain('Armor 2');
  });

  test('Shield adds its rating in dice to the defense, and loses a point each time', () => {
    const run = attacked(facing(running({ kind: 'shield', rating: 2 })), hits(0, 3), hits(0, 8));
    expect(sums(run)[1]).toBe('Decking 6: 8 dice against 7');
    expect(sheet(run).Shield).toContain('Shield 1');
  });

  test.each([
    [2, 4],
    [3, 5],
    [6, 6],
  ])('Medic on %i boxes is a complex action against %i, heals a box a success, and loses a point', (boxes, target) => {
    const run = facing(running({ kind: 'medic', rating: 4 }));
    run.hacker.icon.boxes = boxes;
    expect(run.offered('medic').cost).toBe('full move');
    expect(sums(act(run, 'medic', undefined, hits(2, 4)))).toEqual([`Medic 4: 4 dice against ${target}`]);
    expect(meters(run)['Icon damage']).toBe(boxes - 2);
    expect(sheet(run).Medic).toContain('Medic 3');
  });
});

describe('black IC', () => {
  const black = (kind, hacker) => facing({ hacker, ic: { programs: [{ kind, rating: 7 }] } });
  const HIT = [...hits(1, 3), ...hits(0, 6), ...hits(0, 3)];

  test.each([
    ['killjoy', 'Stun', 'Willpower', 4],
    ['black-hammer', 'Physical', 'Body', 2],
  ])('%s also does %s damage in VR, resisted by %s', (kind, track, attribute, dice) => {
    const run = attacked(black(kind), HIT, hits(2, dice));
    expect(sums(run)[3]).toBe(`${attribute} ${dice}: ${dice} dice against 7`);
    expect(meters(run)).toMatchObject({ 'Icon damage': 3, [track]: 1 });
  });

  test('cannot reach the body in Enhanced Reality', () => {
    const run = attacked(black('black-hammer', { reality: 'er' }), HIT);
    expect([run.hacker.icon.boxes, run.hacker.physical]).toEqual([3, 0]);
  });

  test('Stun past ten spills into Physical, and the decker is out', () => {
    const run = black('killjoy');
    run.hacker.stun = 9;
    attacked(run, HIT, hits(0, 4));
    expect(run.hacker).toMatchObject({ stun: 10, physical: 2 });
    expect(run.debrief.reason).toContain('knocked out');
  });
});

describe('a maneuver', () => {
  const maneuver = (run, action, net) => act(run, action, 'contact-1', hits(net, 4), hits(0, 2));

  test('is a simple action: Evasion against Sensors less Cloak, resisted by Sensors against Evasion less Lock-On', () => {
    const ic = { sensors: 6, programs: [{ kind: 'lock-on', rating: 1 }] };
    const run = facing({ ...running({ kind: 'cloak', rating: 2 }), ic });
    expect(run.offered('parry', 'contact-1').cost).toBe('half move');
    act(run, 'parry', 'contact-1', hits(1, 4), hits(1, 6));
    expect(sums(run)).toEqual(['Evasion 4: 4 dice against 4', 'Sensors 6: 6 dice against 3']);
    expect(run.said).toEqual(['Hound keeps up.']);
  });

  test('evading takes Scan successes from the foe, which has to look again', () => {
    const run = icPass(maneuver(facing(), 'evade', 1), hits(1, 2));
    expect(run.rolls.map(({ label }) => label)).toEqual(['Hound · Scan']);
    expect(run.said).toEqual(['Hound detects Ada.']);
  });

  test("parrying raises the target number of the foe's next attack only", () => {
    const run = icPass(maneuver(facing(), 'parry', 2), hits(0, 9), hits(0, 9));
    expect([sums(run)[0], sums(run)[2]]).toEqual(['Decking 3: 3 dice against 6', 'Decking 3: 3 dice against 4']);
  });

  test('position lowers that of your next attack only, and never below 2', () => {
    const run = maneuver(facing(), 'position', 4);
    expect(sums(strike(run, hits(0, 9)))[0]).toBe('Decking 6: 6 dice against 2');
    expect(sums(strike(run, hits(0, 9)))[0]).toBe('Decking 6: 6 dice against 5');
  });
});
