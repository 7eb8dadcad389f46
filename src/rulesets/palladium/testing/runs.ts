import { Rehearsal } from '../../testing/rehearsal.js';
import { palladium } from '../index.js';

export const PASS = 1;
export const FAIL = 100;
/** On a strike. */
export const MISS = 1;
/** Ada's initiative, and then one foe's. */
export const ADA_FIRST = [20, 1];

export const SKILLS = { operation: 80, programming: 78, hacking: 60, networks: 50, cyberjacking: 48, cryptography: 40 };

export const DECRYPTION = { kind: 'decryption', percent: 10 };
export const STEALTH = { kind: 'stealth', percent: 50 };
export const SWORD = { name: 'Sword', kind: 'melee', damage: '2d6' };
export const BOW = { name: 'Bow', kind: 'ranged', damage: '1d6' };

/** V.D.C. 30, V.P.P. 16, and +3 to strike, parry and dodge. */
export const ADA = {
  name: 'Ada',
  iq: 12,
  me: 10,
  hitPoints: 20,
  skills: SKILLS,
  defense: 'parry',
  programs: [DECRYPTION, STEALTH, SWORD, BOW],
};
export const BO = { ...ADA, name: 'Bo' };

/** Green cancels Ada's decryption. Its ICE has 20 V.D.C., is at +1 and does 1D6. */
export const LAB = {
  name: 'Lab',
  color: 'green',
  files: [
    { name: 'Plans', text: 'A new arm.' },
    { name: 'Cipher', encrypted: true },
    { name: 'Diary', hidden: true },
  ],
  devices: [{ name: 'Door', kind: 'door' }],
};

/** Decryption and stealth, and these. */
export function carrying(...programs) {
  return { programs: [DECRYPTION, STEALTH, ...programs] };
}

export function fields({ node = {}, beyond = [], hacker = {}, ...scenario } = {}) {
  return {
    nodes: [{ ...LAB, ...node }, ...beyond],
    objectives: [{ do: 'download', target: 'Plans' }],
    hackers: [{ ...ADA, ...hacker }],
    ...scenario,
  };
}

/** Each hacker is asked after a failure, so that a script covers one try. */
export function askedEachTry(run) {
  for (const { preferences } of run.state.hackers) preferences.retry = 'ask';
  return run;
}

export function outside(setting = {}) {
  return askedEachTry(new Rehearsal(palladium, fields(setting)));
}

export function act(run, action, target, ...faces) {
  return run.act(action, { target, faces: faces.flat() });
}

export function enter(run, node, ...faces) {
  return act(run, 'enter', node, ...faces);
}

export function wait(run, ...faces) {
  return act(run, 'wait', undefined, ...faces);
}

/** Gives the next many actions to one hacker, so that no round ends and no foe acts. */
export function unhurried(run, hacker = 'ada') {
  run.state.queue = Array(30).fill(hacker);
  return run;
}

/** Ada is in Lab, with all the time that she needs. */
export function inside(setting = {}) {
  return enter(unhurried(outside(setting)), 'lab', PASS);
}

/** Ada fails a download, which brings the Security Total to `total`. Any lower step counts as taken. */
export function failTo(total, run, ...faces) {
  const taken = run.scenario.steps.flatMap(({ at }, place) => (at < total ? [place] : []));
  Object.assign(run.state.systems[0], { total: total - 1, taken });
  return act(run, 'download', 'plans', FAIL, ...faces);
}

export const FOE = 'ada/foe-1';

/** Lab's ICE has just come out, at range. Ada has one action left in round 1. */
export function spotted(ice = {}, { node, ...setting } = {}) {
  return enter(outside({ ...setting, node: { ice: [ice].flat(), ...node } }), 'lab', PASS, FAIL);
}

/** It is round 2, and the ICE is at close range. Ada acts, then it, then Ada, then it. */
export function fighting(ice = {}, setting = {}) {
  const run = wait(spotted(ice, setting), ADA_FIRST);
  run.state.foes[0].close.push('ada');
  return run;
}

const byLabel = (items) => Object.fromEntries(items.map(({ label, value }) => [label, value ?? true]));

export const meters = (run) => byLabel(run.view().hackers[0].meters);
export const effects = (run) => byLabel(run.view().hackers[0].effects);
export const sheet = (run) => byLabel(run.view().hackers[0].sheet);
export const total = (run) => meters(run).Security;
export const rollLabels = (run) => run.rolls.map(({ label }) => label);
export const foeKinds = (run) => run.state.foes.filter(({ gone }) => !gone).map(({ kind }) => kind);
export const actionsLeft = (run, actor = 'ada') => run.state.queue.filter((id) => id === actor).length;

/** The chance that an action shows, in percent. */
export function chance(run, action, target) {
  return Math.round(run.offered(action, target).odds.probability * 100);
}

export function onMap(run, id, seat = undefined) {
  return run.view(seat).nodes.find((node) => node.id === id);
}

export const facts = (run, id, seat = undefined) => byLabel(onMap(run, id, seat).facts);
