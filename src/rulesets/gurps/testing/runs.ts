import { Rehearsal } from '../../testing/rehearsal.js';
import { gurps } from '../index.js';

/** Effective skill 16 with any of her stock programs, like Lab's. Her initiative is 12 against its 11. */
export const ADA = { name: 'Ada', iq: 12, dx: 12, skills: { hacking: 10 }, deck: { complexity: 6 } };
export const BO = { ...ADA, name: 'Bo' };

/** A sysop with effective skill 16, who acts after Ada and before Lab. */
export const SAM = { name: 'Sam', skills: { operation: 10 }, deck: { complexity: 6 } };

export const LAB = {
  name: 'Lab',
  type: 'local',
  files: [
    { name: 'Menu', access: 'public' },
    { name: 'Plans', text: 'A new arm.' },
    { name: 'Payroll', access: 'full' },
    { name: 'Kernel', access: 'total' },
  ],
  devices: [{ name: 'Door', kind: 'door' }],
};

/** The faces of one 3d6 roll for each total. */
export function dice(...totals) {
  return totals.flatMap((total) => [0, 1, 2].map((place) => Math.floor((total + place) / 3)));
}

/** A contest against skill 16, which its first side, at skill 10 plus `complexity`, wins by `margin`. */
export function by(margin, complexity = 6) {
  return dice(4 + complexity, 10 + margin);
}

export const CRITICAL = dice(4, 16);
export const FUMBLE = dice(18, 10);
export const TRACED = by(-1);
export const UNTRACED = by(0);
export const MISS = dice(12, 7);

/** Intrusion and Defensive software at Complexity 6, and these. */
export function kit(...programs) {
  return [{ kind: 'intrusion', complexity: 6 }, { kind: 'defensive', complexity: 6 }, ...programs];
}

/** A system whose only Offensive programs are these. */
export function armed(...programs) {
  const guards = ['counter-intrusion', 'defensive'].map((kind) => ({ kind, complexity: 6 }));
  return { stockSoftware: false, software: [...guards, ...programs] };
}

export function fields({ system = {}, hacker = {}, ...scenario } = {}) {
  return {
    date: '2095-12',
    nodes: [{ ...LAB, ...system }],
    objectives: [{ do: 'download', target: 'Plans' }],
    hackers: [{ ...ADA, ...hacker }],
    ...scenario,
  };
}

/** Each hacker is asked every turn, so that a script covers one. */
export function outside(setting = {}) {
  const run = new Rehearsal(gurps, fields(setting));
  for (const { preferences } of run.state.hackers) preferences.pace = 'ask';
  return run;
}

export function penetrate(run, ...faces) {
  return run.act('penetrate', { target: 'lab', faces: faces.flat() });
}

export function wait(run, ...faces) {
  return run.act('wait', { faces: faces.flat() });
}

/** Ada has a limited account on Lab. It is turn 2. */
export function inside(setting = {}) {
  return penetrate(outside(setting), by(3));
}

/** Lab has a fix on Ada. It is turn 3, and it traces as soon as she has acted. */
export function fixed(setting = {}, faces = []) {
  return inside(setting).act('overreach', { target: 'payroll', faces });
}

/** Lab has located Ada. It is turn 4, and it attacks as soon as she has acted. */
export function hunted(setting = {}) {
  return wait(fixed(setting), TRACED);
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

/** What the GM's map says of a system. */
export function facts(run, id = 'lab') {
  const { caption, facts, effects } = gurps.display.node(run, id, 'gm');
  return { caption, ...byLabel(facts), ...byLabel(effects) };
}

export function access(run, hacker = run.hacker) {
  return hacker.accounts.find(({ system }) => system === 'lab')?.access ?? 'none';
}

export function rollLabels(run) {
  return run.rolls.map(({ label }) => label);
}
