import { counted } from '../../../model/words.js';
import { EVENTS } from '../events.js';
import { freeMemory, isLoaded, isLoading, programsOwnedBy } from '../hardware.js';
import { audienceOf, isIntruder } from '../icons.js';
import { SIMPLE } from '../passes.js';
import { beginTask } from '../tasks.js';
import { transferTime, useIo } from '../transfers.js';
import { GROUPS, iconAction } from './kinds.js';

export const load = iconAction({
  id: 'load',
  label: 'Load',
  help: "Brings a program into active memory, at its full rating. It is ready at once if it fits in what is left of this turn's I/O, and otherwise as the turn ends in which the last of it arrives.",
  group: GROUPS.deck,
  targets: programsOwnedBy,
  applies: (icon, program) => !isLoaded(icon, program) && !isLoading(icon, program),
  closed(icon, { size }) {
    const free = Math.max(0, freeMemory(icon));
    return size > free ? `It needs ${size} Mp, and ${free} are free. Unload something.` : undefined;
  },
  cost: SIMPLE,
  perform(icon, { referee, target: program }) {
    const time = transferTime(icon, program.size);
    if (time.turns > 1 && isIntruder(icon)) {
      beginTask(icon, referee, 'load', program, time);
      return;
    }
    useIo(icon, program.size);
    icon.now.programs.push({ ...program });
    referee.tell(EVENTS.loadedAtOnce(icon, program), audienceOf(icon));
  },
  describe(icon, { size }) {
    const { turns } = transferTime(icon, size);
    return { takes: `${size} Mp, ${turns > 1 ? counted(turns, 'turn') : 'at once'}` };
  },
});

export const unload = iconAction({
  id: 'unload',
  label: 'Unload',
  help: 'Frees the active memory of a program, at once. Loading it again undoes any wear.',
  group: GROUPS.deck,
  targets: ({ now }) => now.programs,
  cost: SIMPLE,
  perform(icon, { referee, target: program }) {
    icon.now.programs = icon.now.programs.filter(({ id }) => id !== program.id);
    referee.tell(EVENTS.unloaded(icon, program), audienceOf(icon));
  },
  describe: (_, { size }) => ({ takes: `frees ${size} Mp` }),
});
