import type { Move } from '../../model/vocabulary.js';
import { programsOwnedBy } from './hardware.js';
import type { Icon } from './icons.js';
import { WEAPONS } from './programs.js';
import type { Running } from './state.js';

// The autopilot loads a program when it comes to need it.

type Need = (program: Running, icon: Icon) => boolean;

export const isWeapon: Need = ({ kind }) => WEAPONS.includes(kind);

export const isDefense: Need = ({ kind }) => kind === 'armor' || kind === 'shield';

export const isMedic: Need = ({ kind }) => kind === 'medic';

/** A Frame's rolls feed the tally too, so a weak one stays on the shelf. */
export const isGoodAtSans: Need = ({ kind, operation, rating }, { skills }) =>
  kind === 'frame' && operation === 'deception' && rating >= skills.decking;

/** One that has worn out is unloaded first. */
export function planLoading(icon: Icon, isNeeded: Need, moves: Move[]): void {
  for (const program of programsOwnedBy(icon)) {
    if (!isNeeded(program, icon)) continue;
    const running = icon.now.programs.find(({ id }) => id === program.id);
    if (!running?.rating) moves.push({ action: running ? 'unload' : 'load', target: program.id });
  }
}
