import { attemptOf, openOffer } from '../../../kit/offers.js';
import { Rehearsal } from '../../testing/rehearsal.js';
import { starwars } from '../index.js';

/** She rolls two Proficiency and two Ability dice, and the VI rolls against two Difficulty dice. */
export const ADA = { name: 'Ada', intellect: 4, computers: 2 };
export const BO = { ...ADA, name: 'Bo' };

/** One terminal of each level, from 1 to 5. */
export const NETWORK = [
  { name: 'Till', level: 1, files: [{ name: 'Menu' }] },
  { name: 'Lobby', level: 2, files: [{ name: 'Rota' }], devices: [{ name: 'Door', kind: 'door' }] },
  {
    name: 'Office',
    level: 3,
    files: [
      { name: 'Plans', text: 'A small exhaust port.' },
      { name: 'Diary', hidden: true },
      { name: 'Cipher', encrypted: true },
    ],
    devices: [{ name: 'Channel', kind: 'comms', encrypted: true }],
  },
  { name: 'Barracks', level: 4 },
  { name: 'Vault', level: 5, files: [{ name: 'List' }] },
];

export function networkWith(name, changes) {
  return NETWORK.map((terminal) => (terminal.name === name ? { ...terminal, ...changes } : terminal));
}

/** The network raises no alert unless a test asks for one, so that the VI rolls no dice. */
export function fields({ at = 'Till', hacker = {}, ...scenario } = {}) {
  return {
    highestAlert: 'none',
    nodes: NETWORK,
    objectives: [{ do: 'acquire', target: 'Plans' }],
    hackers: [{ ...ADA, terminal: at, ...hacker }],
    ...scenario,
  };
}

export function outside(setting = {}) {
  return new Rehearsal(starwars, fields(setting));
}

/** Ada has decrypted her terminal. It is round 2, with this many Intrusion Points. */
export function inside({ points = 0, ...setting } = {}) {
  const run = outside(setting);
  slice(run, `decrypt ${run.scenario.hackers[0].terminal}`);
  run.state.points = points;
  return run;
}

/** As `inside`, at the Office of a network that can reach Black Alert. */
export function alerted(points, setting = {}) {
  return inside({ at: 'Office', highestAlert: 'black', points, ...setting });
}

const LETTERS = { Proficiency: 'Y', Ability: 'G', Boost: 'B', Challenge: 'R', Difficulty: 'P', Setback: 'S' };

function diceFor(run, move) {
  const [action, target] = move.split(' ');
  const { check, terms } = attemptOf(openOffer(starwars.actions, run, run.actor, { action, target }));
  return check.pool(terms);
}

export function lettersOf(dice) {
  return dice.map(({ label }) => LETTERS[label]).join('');
}

/** Yellow, green and blue for the slicer, then red, purple and Setback against. */
export function pool(run, move) {
  return lettersOf(diceFor(run, move));
}

export function against(run, move) {
  return pool(run, move).replace(/[YGB]/g, '');
}

/**
 * Makes a check, written as "action target". `good` and `bad` are the first faces on each side, and the other dice are
 * blank. `vi` is all that the VI then rolls.
 */
export function slice(run, move, { good = 's', bad = '-', vi = [], choices = [] } = {}) {
  const [action, target] = move.split(' ');
  const [mine, theirs] = [good.split(' '), bad.split(' ')];
  const faces = [...pool(run, move)].map((letter) => ('YGB'.includes(letter) ? mine : theirs).shift() ?? '-');
  return run.act(action, { target, faces: [...faces, ...vi], choices });
}

export const FAIL = { good: '-' };

export function tick(run, ...steps) {
  for (const step of steps) run.act('tick', { target: step.replace(' ', '/') });
  return run;
}

export function wait(run, faces = [], choices = []) {
  return run.act('wait', { faces, choices });
}

/** The stock VI's faces against Ada. Its two dice gain a third at three upgrades, and one more for each two after. */
export function viFails(points) {
  return Array(4 + Math.max(0, Math.ceil((points - 2) / 2))).fill('-');
}

export function viPasses(points) {
  return viFails(points).with(0, 's');
}

/** Why a move is closed, `open`, or `absent` from the list. */
export function status(run, move) {
  const offered = run.offered(...move.split(' '));
  return offered ? (offered.closed ?? 'open') : 'absent';
}

export function effects(run, seat = undefined) {
  return run.view(seat).hackers[0].effects.map(({ label }) => label);
}
