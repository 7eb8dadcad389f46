import { InputError } from '../dice/input-error.js';
import { actorAt, controls, crewActor, type Seat } from '../model/vocabulary.js';
import { awaited, type Run } from '../run/run.js';
import type { Command } from './commands.js';

const FOR_THE_GM = 'Only the GM can do that.';

/**
 * The command as this seat may give it. The GM may do anything, a player what concerns their own character, and the
 * shared screen nothing.
 */
export function authorized(run: Run, seat: Seat, command: Command): Command {
  if (seat === 'gm') return command.type === 'whisper' ? { ...command, fromGm: true } : command;
  if (seat === 'crew') throw new InputError("The crew's screen only watches.");
  switch (command.type) {
    case 'act':
      if (run.rules.actions.some(({ id, forGm }) => forGm && id === command.action)) throw new InputError(FOR_THE_GM);
      return { ...command, actor: actorAt(seat) };
    case 'choose':
    case 'roll': {
      const actor = awaited(run);
      if (actor && !controls(seat, actor)) throw new InputError('It is not your turn.');
      return command;
    }
    case 'form': {
      const isTheirs = command.hacker !== undefined && controls(seat, command.hacker);
      if (!isTheirs || run.rules.campaign.tasks.some(({ id, forGm }) => forGm && id === command.form))
        throw new InputError(FOR_THE_GM);
      return command;
    }
    case 'propose':
    case 'withdraw':
    case 'prefer':
    case 'use-dice':
      if (!controls(seat, command.hacker)) throw new InputError('You can change only your own settings.');
      return command;
    case 'whisper':
      if (!controls(seat, command.player)) throw new InputError('You can whisper only to the GM.');
      return { ...command, fromGm: false };
    case 'share':
      if (!controls(seat, command.holder)) throw new InputError('You can share only your own notes.');
      return command;
    case 'seat':
    case 'set-skills':
      if (seat !== crewActor(command.member)) throw new InputError('You can change only your own seat.');
      return command;
    default:
      throw new InputError(FOR_THE_GM);
  }
}
