import { logOf } from '../../../run/history.js';
import { startRun } from '../../../run/step.js';
import { Rehearsal, scenarioFor } from '../../testing/rehearsal.js';
import { shadowrun } from '../index.js';

// The numbers differ from each other, so that a roll's sum shows which of them it used.

export const DECK = { mpcp: 6, bod: 3, evasion: 4, masking: 6, sensors: 5, memory: 700, io: 100 };

/** Her Hacking Pool is 4, and her initiative 4 + 1d6. */
export const ADA = {
  name: 'Ada',
  intelligence: 6,
  willpower: 4,
  body: 2,
  reaction: 4,
  skills: { computer: 5, decking: 6, programming: 4 },
  deck: DECK,
  programs: [{ name: 'Blade', kind: 'attack', level: 'moderate', rating: 6 }],
};

export const LAB = {
  name: 'Lab',
  security: 4,
  subsystems: { access: 3, control: 7, files: 8 },
  files: [
    { name: 'Plans', size: 250, text: 'A new arm.' },
    { name: 'Payroll', in: 'Vault', size: 70 },
  ],
  devices: [
    { name: 'Door', kind: 'door' },
    { name: 'Camera', kind: 'camera' },
    { name: 'Drone', kind: 'drone' },
    { name: 'Vault', kind: 'datastore', encryption: 3 },
    { name: 'Feed', kind: 'datastream' },
  ],
};

export const HOUND = {
  name: 'Hound',
  skill: 3,
  bod: 4,
  evasion: 5,
  sensors: 2,
  programs: [{ kind: 'attack', rating: 7 }],
};
export const IC = 'lab/ic-1';

/** The faces of one roll: so many successes against any target number here, out of so many dice. */
export function hits(successes, dice) {
  return Array.from({ length: dice }, (_, place) => (place < successes ? 20 : 1));
}

/** An operation with so many dice, and then Lab's four. */
export function versus(successes, dice, against = 0) {
  return [...hits(successes, dice), ...hits(against, 4)];
}

export function fields({ host = {}, hacker = {}, ...scenario } = {}) {
  return {
    nodes: [{ ...LAB, ...host }],
    objectives: [{ do: 'download', target: 'Plans' }],
    hackers: [{ ...ADA, ...hacker }],
    ...scenario,
  };
}

/** A run just as it starts, given the first initiative dice. */
export function fresh(setting = {}, faces = [1]) {
  return new Rehearsal(shadowrun, fields(setting), { faces });
}

/** Ada has spent her pool, is asked on every pass, and has passes enough that the turn does not end. */
export function outside(setting = {}) {
  const run = fresh(setting, Array(setting.hackers?.length ?? 1).fill(1));
  for (const hacker of run.state.hackers) {
    hacker.icon.pool = 0;
    hacker.preferences.pace = 'ask';
  }
  return passes(run, ...Array(20).fill('ada'));
}

/** Sets what is left of the Combat Turn. */
export function passes(run, ...icons) {
  Object.assign(run.state, { passes: icons, halfSpent: undefined });
  return run;
}

export function act(run, action, target, ...faces) {
  return run.act(action, { target, faces: faces.flat() });
}

export function deceive(run, successes, against = 0) {
  return act(run, 'deception', 'lab', versus(successes, 6, against));
}

export function inside(setting = {}) {
  return deceive(deceive(outside(setting), 5), 5);
}

/** Ada is inside, and has found all that Lab holds. */
export function browsed(setting = {}) {
  const run = inside(setting);
  const [{ files, devices }] = run.scenario.nodes;
  run.hacker.known.assets = [...files, ...devices].map(({ id }) => id);
  return run;
}

/** Ada has detected Hound, as `contact-1`, and it has detected her. */
export function facing({ ic = {}, host = {}, ...setting } = {}) {
  const run = browsed({ ...setting, host: { ic: [{ ...HOUND, ...ic }], ...host } });
  run.hacker.contacts = [{ icon: IC, successes: 2 }];
  run.state.hosts[0].scans = [{ icon: 'ada', successes: 2 }];
  return run;
}

/** Ada holds, and Hound takes a pass. */
export function icPass(run, ...faces) {
  return act(passes(run, 'ada', IC, 'ada', 'ada'), 'hold', undefined, ...faces);
}

/** Hound makes one attack, as the second half of its pass. */
export function attacked(run, ...faces) {
  Object.assign(run.state, { passes: [IC, 'ada', 'ada'], halfSpent: IC });
  return run.act('attack', { target: `ada/${run.state.ic[0].programs[0].id}`, faces: faces.flat() });
}

/** Ada lets the turn end. The faces start with the next one's. */
export function endTurn(run, ...faces) {
  return act(passes(run, 'ada'), 'hold', undefined, ...faces);
}

/** Ada waits for a task that ends after so many turns, rolling 1 for each initiative. */
export function waitOut(run, turns) {
  return act(passes(run, 'ada'), 'wait', undefined, Array(turns).fill(1));
}

export function sums(run) {
  return run.rolls.map(({ sum }) => sum);
}

const byLabel = (items) => Object.fromEntries(items.map(({ label, value }) => [label, value ?? true]));

/** The effects on the first hacker's panel, by name. Those with no value to show are `true`. */
export function effects(run) {
  return byLabel(run.view().hackers[0].effects);
}

export function meters(run) {
  return byLabel(run.view().hackers[0].meters);
}

export function sheet(run) {
  return byLabel(run.view().hackers[0].sheet);
}

export function targets(run, action) {
  return run.view().actions.flatMap(({ move }) => (move.action === action ? [move.target] : []));
}

/** A run with a history and a log, as a table plays it. */
export function live(setting = {}, realDice = []) {
  return startRun(shadowrun, scenarioFor(shadowrun, fields(setting)), 'test', realDice);
}

export function logText(run, seat) {
  return JSON.stringify(logOf(run.history, seat));
}
