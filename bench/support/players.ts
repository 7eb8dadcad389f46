import type { Random } from '../../src/dice/random.js';
import type { Command } from '../../src/table/commands.js';
import type { View } from '../../src/views/view.js';

/** What someone who follows the screen's leads would tap. A finished run is taken up again by undoing. */
export function nextCommand({ prompt, actions, debrief }: View, random: Random): Command {
  if (debrief) return { type: 'undo' };
  if (prompt?.kind === 'dice') return { type: 'roll' };
  if (prompt) return { type: 'choose', option: random.pick(prompt.options).id };
  const open = actions.filter(({ closed, forGm }) => !closed && !forGm);
  const choices = [
    open.filter(({ objective }) => objective),
    open.filter(({ lead }) => lead),
    open.filter(({ warning, odds }) => odds && !warning),
  ];
  return { type: 'act', ...random.pick(choices.find(({ length }) => length > 0) ?? open).move };
}
