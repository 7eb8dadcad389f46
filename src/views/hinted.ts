import type { ActionView, ChoiceView, View } from './view.js';

/** The listed action that the autopilot would take. */
export function hintedAction({ hint, actions }: View): ActionView | undefined {
  const command = hint?.command;
  if (command?.type !== 'act') return undefined;
  return actions.find(({ move }) => move.action === command.action && move.target === command.target);
}

/** The answer that the autopilot would give. */
export function hintedChoice({ hint, prompt }: View): ChoiceView | undefined {
  const command = hint?.command;
  if (command?.type !== 'choose' || prompt?.kind !== 'choice') return undefined;
  return prompt.options.find(({ id }) => id === command.option);
}
