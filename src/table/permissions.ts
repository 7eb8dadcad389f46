import { InputError } from '../dice/input-error.js';
import { controls, type Seat } from '../model/vocabulary.js';
import { awaited, type Run } from '../run/run.js';
import type { Command } from './commands.js';

/** The GM may do anything, a hacker what concerns their own character, and the crew nothing. */
export function authorize(run: Run, seat: Seat, command: Command): void {
  if (seat === 'gm') return;
  if (seat === 'crew') throw new InputError("The crew's screen only watches.");
  switch (command.type) {
    case 'act':
    case 'choose':
    case 'roll': {
      const actor = awaited(run);
      if (actor && !controls(seat, actor)) throw new InputError('It is not your turn.');
      if (command.type === 'act' && run.rules.actions.some(({ id, forGm }) => forGm && id === command.action))
        throw new InputError('Only the GM can do that.');
      return;
    }
    case 'form': {
      const isTheirs = command.hacker !== undefined && controls(seat, command.hacker);
      if (!isTheirs || run.rules.campaign.tasks.some(({ id, forGm }) => forGm && id === command.form))
        throw new InputError('Only the GM can do that.');
      return;
    }
    case 'propose':
    case 'withdraw':
    case 'prefer':
    case 'use-dice':
      if (!controls(seat, command.hacker)) throw new InputError('You can change only your own settings.');
      return;
    default:
      throw new InputError('Only the GM can do that.');
  }
}
