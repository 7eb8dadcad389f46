import type { Move } from '../../model/vocabulary.js';
import { isLoaded, programsOwnedBy } from './hardware.js';
import type { Icon } from './icons.js';
import { WEAPONS } from './programs.js';
import type { Running } from './state.js';

// The autopilot loads a program when it comes to need it.

type Need = (program: Running, icon: Icon) => boolean;

export const isWeapon: Need = ({ kind }) => WEAPONS.includes(kind);

export const isDefense: Need = ({ kind }) => kind === 'armor' || kind === 'shield';

export const isShelvedDefense: Need = (program, icon) => isDefense(program, icon) && !isLoaded(icon, program);

export const isMedic: Need = ({ kind }) => kind === 'medic';

/** A Frame's Scans cost nothing. Its rolls at a SAN feed the tally, so a weak one stays on the shelf. */
export const isUsefulFrame: Need = ({ kind, operation, rating }, { skills }) =>
  kind === 'frame' && (operation === 'scan' || (operation === 'deception' && rating >= skills.decking));

/** One that has worn out is unloaded first. */
export function planLoading(icon: Icon, isNeeded: Need, moves: Move[]): void {
  for (const program of programsOwnedBy(icon)) {
    if (!isNeeded(program, icon)) continue;
    const running = icon.now.programs.find(({ id }) => id === program.id);
    if (!running?.rating) moves.push({ action: running ? 'unload' : 'load', target: program.id });
  }
}
