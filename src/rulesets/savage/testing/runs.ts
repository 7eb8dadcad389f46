import { Rehearsal } from '../../testing/rehearsal.js';
import { savage } from '../index.js';

/** No Bennies, so that a failure asks nothing unless a test wants it to. */
export const NEON = {
  name: 'Neon',
  attributes: { spirit: 'd6', vigor: 'd6' },
  skills: { hacking: 'd8', research: 'd8', notice: 'd8', electronics: 'd8' },
  plugs: 'cabled',
  bennies: 0,
};

/** One Rating 2 network, Lab, whose file Plans is the objective. */
export function outside({ network = {}, hacker = {}, ...scenario } = {}, opening = {}) {
  const fields = {
    nodes: [{ name: 'Lab', rating: 2, files: [{ name: 'Plans', text: 'A new arm.' }], ...network }],
    objectives: [{ do: 'download', target: 'Plans' }],
    hackers: [{ ...NEON, ...hacker }],
    ...scenario,
  };
  return new Rehearsal(savage, fields, opening);
}

/** Inside Lab by cable, at the start of round 2. */
export function breached(setting = {}) {
  return outside(setting).act('breach', { target: 'lab', faces: [9, 2] });
}

/** Neon has tripped Lab's security with a failed Datamine. It is round 3, and no search has been made yet. */
export function alarmed(setting = {}) {
  return breached(setting).act('datamine', { target: 'lab', faces: [2, 3] });
}

/** Lab found Neon in round 3. It is round 4, and Lab attacks as soon as she has acted. */
export function hunted(setting = {}) {
  const search = (setting.network?.rating ?? 2) < 3 ? [5] : [5, 2];
  return alarmed(setting).act('datamine', { target: 'lab', faces: [2, 3, ...search] });
}

/** Inside Lab by wireless, at the start of round 3. */
export function onAir({ hacker = {}, ...setting } = {}) {
  return outside({ ...setting, hacker: { plugs: 'wireless', ...hacker } })
    .act('ping', { faces: [5, 2] })
    .act('identify', { target: 'lab', faces: [5, 2] })
    .act('breach', { target: 'lab', faces: [9, 2] });
}

/** The effects on the first hacker's panel, by name. Those with no value to show are `true`. */
export function effects(run) {
  return Object.fromEntries(run.view().hackers[0].effects.map(({ label, value }) => [label, value ?? true]));
}

/** The sizes of the dice in one of the latest script's rolls. */
export function sides(run, place = 0) {
  return run.rolls[place].dice.map(({ die }) => die.sides);
}

export function rollLabels(run) {
  return run.rolls.map(({ label }) => label);
}
