import { expect, test } from 'vitest';
import { effects, NEON } from '../testing/runs.js';
import { ARMED, aim, cast, fight, HIT, pass, RAISE, running } from './testing/fights.js';

const AREA = { modifiers: ['medium'], also: ['drone'] };
const withNeon = (sheet = {}) => fight({ others: [{ ...NEON, ...sheet }] });

test('a hacker can be caught only in an area with a foe, and never by a starred program', () => {
  expect(aim(fight(), 'blind', { modifiers: ['medium'] }).offered('cast', 'sparks')).toBeUndefined();
  expect(aim(fight(), 'blast', { also: ['drone'] }).offered('cast', 'sparks')).toBeUndefined();
  expect(running(cast(fight(), 'entangle', 'sparks', HIT, AREA), 'sparks')).toEqual(['entangle']);
});

test("a teammate's Firewall and Arcane Resistance protect them, and do not show in the odds", () => {
  const odds = (sheet) => aim(withNeon(sheet), 'blind', AREA).offered('cast', 'neon');
  expect(odds({ firewall: 9, edges: ['Arcane Resistance'] })).toEqual(odds({}));
  for (const sheet of [{ firewall: 6 }, { edges: ['Arcane Resistance'] }])
    expect(cast(withNeon(sheet), 'blind', 'neon', HIT, AREA).said).toContain(
      "Neon's Firewall holds against Sparks's Blind.",
    );
});

test.each(['sparks', 'brick'])('Arcane Protection on %s is −2 to a hostile program', (id) => {
  const run = cast(cast(fight(), 'arcane-protection', id, HIT), 'blind', id, HIT, AREA);
  expect([running(run, id), running(run, 'drone')]).toEqual([['arcane-protection'], ['blind']]);
});

test('a hacker resists Stun with Vigor, or loses turns until they come to', () => {
  expect(cast(withNeon(), 'stun', 'neon', [...HIT, 5, 4, 1], AREA).said).toContain("Neon resists Sparks's Stun.");
  const run = cast(withNeon(), 'stun', 'neon', [...HIT, 5, 3, 1, 2, 3], AREA);
  expect([run.said, run.actor]).toEqual([
    expect.arrayContaining(["Neon is Stunned by Sparks's Stun.", 'Neon is still Stunned.']),
    'sparks',
  ]);
});

test('a decker who confuses herself is still confused in her next turn, and no longer', () => {
  const run = cast(fight(), 'confusion', 'sparks', RAISE, { also: ['drone'] });
  expect([running(run, 'sparks'), running(pass(run), 'sparks')]).toEqual([['confusion'], []]);
});

test('a blinded decker aims at −2, until a free Vigor roll that she gets once a turn', () => {
  const run = cast(fight(), 'blind', 'sparks', HIT, AREA).act('break-free', { target: '1', faces: [3, 2] });
  expect(run.offered('break-free', '1').closed).toBe('Only once a turn.');
  expect(cast(run, 'bolt', 'drone', [...HIT, 5]).modifiers()).toEqual({ Blind: -2 });
  expect(running(run.act('break-free', { target: '1', faces: [4, 2] }), 'sparks')).toEqual([]);
});

test('an area of Sloth slows a hacker in it, until a free Spirit roll', () => {
  const run = cast(fight(), 'sloth-speed', 'sparks', HIT, AREA);
  expect(effects(run).Sloth).toBe(true);
  expect(run.act('break-free', { target: '1', faces: HIT }).rolls[0].dice[0].die.label).toBe('Spirit');
  expect(running(run, 'sparks')).toEqual([]);
});

test('breaking out of Entangle takes an action and an Athletics roll', () => {
  const run = cast(fight(), 'entangle', 'sparks', HIT, AREA).act('break-free', { target: '1', faces: [1, 4, 5] });
  expect([run.state.round, running(run, 'sparks')]).toEqual([3, []]);
});

test('the body of a decker who is inside a network is Vulnerable', () => {
  const run = fight({ drone: ARMED, hacker: { plugs: 'both' } }).act('breach', { target: 'lab', faces: [9, 2, 1] });
  expect([run.modifiers(1), effects(run)['Jacked in']]).toEqual([{ Vulnerable: 2 }, true]);
});

test('a long task waits while its netrunner is Stunned', () => {
  const run = pass(withNeon()).act('breach', { target: 'lab', faces: [9, 2] });
  pass(run).act('datamine', { target: 'lab', faces: [5, 2] });
  const { roundsLeft } = run.state.hackers[1].task;
  cast(run, 'stun', 'neon', [...HIT, 5, 1, 2, 2, 3], AREA);
  expect([run.actor, run.state.hackers[1].task.roundsLeft]).toEqual(['sparks', roundsLeft]);
});
