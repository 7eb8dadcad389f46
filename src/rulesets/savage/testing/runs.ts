import { Rehearsal } from '../../../engine/testing/rehearsal.js';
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
