import { checkFaces, dieName, splitFaces } from '../dice/die.js';
import type { Command } from '../engine/commands.js';
import type { ActionView, HackerView, PromptView, View } from '../engine/view.js';
import { hackerAt } from '../engine/vocabulary.js';
import { actionName, actionRows, clockText, factText, mapText, objectivesText, statusText } from './screen.js';
import { enter, type Item, pick, showMessage, showNote } from './terminal.js';

/** A menu entry gives a command, or shows something and gives nothing. */
type Entry = Item<() => Promise<Command | undefined> | Command | undefined>;

const BACK: Entry = { label: 'Back', value: () => undefined };
const UNDO: Entry = { label: 'Undo', value: () => ({ type: 'undo' }) };

/** Asks until the player has settled on a command. */
export async function askCommand(view: View, canUndo: boolean): Promise<Command> {
  const hacker = view.hackers.find(({ id }) => id === hackerAt(view.seat));
  const undo = canUndo ? [UNDO] : [];
  if (view.prompt) return answerPrompt(view.prompt, undo);
  const heading = [clockText(view), ...(hacker ? [hacker.name, statusText(hacker)] : [])].join(' · ');
  const more: Entry = {
    label: 'Map, help, undo…',
    value: () => menu('More', [...extras(view, hacker), ...undo, END, BACK]),
  };
  for (;;) {
    const command = await menu(heading, [...actionEntries(view.actions), more]);
    if (command) return command;
  }
}

const END: Entry = { label: 'End the run', value: () => ({ type: 'end' }) };

async function menu(message: string, entries: readonly Entry[]): Promise<Command | undefined> {
  return (await pick(message, entries))();
}

async function answerPrompt(prompt: PromptView, undo: readonly Entry[]): Promise<Command> {
  if (prompt.kind === 'dice') return enterDice(prompt);
  const options = prompt.options.map(
    ({ id, label }): Entry => ({ label, value: () => ({ type: 'choose', option: id }) }),
  );
  return (await menu(prompt.label, [...options, ...undo])) ?? answerPrompt(prompt, undo);
}

async function enterDice({ label, dice }: PromptView & { kind: 'dice' }): Promise<Command> {
  const explodes = dice.some((die) => die.kind === 'numbered' && die.explodes);
  const placeholder = `one face a die${explodes ? ', an ace as 6+3' : ''}; or Enter to have them rolled`;
  const entry = await enter(`${label}: roll ${dice.map(dieName).join(', ')}`, placeholder, (text) => {
    try {
      if (text.trim()) checkFaces(dice, splitFaces(text));
      return undefined;
    } catch (thrown) {
      return (thrown as Error).message;
    }
  });
  return { type: 'roll', faces: entry.trim() || undefined };
}

/** What finishes an objective comes first, and seldom-used groups go in submenus. */
function actionEntries(actions: readonly ActionView[]): Entry[] {
  const open = actions.filter(({ closed }) => !closed).sort((a, b) => Number(b.objective) - Number(a.objective));
  const folded = open.filter(({ group, objective }) => group.folded && !objective);
  const submenus = [...new Set(folded.map(({ group }) => group.label))].map((label): Entry => {
    const members = folded.filter(({ group }) => group.label === label);
    return { label: `${label}…`, value: () => menu(label, [...moves(members), BACK]) };
  });
  return [...moves(open.filter((action) => !folded.includes(action))), ...submenus];
}

function moves(actions: readonly ActionView[]): Entry[] {
  const rows = actionRows(actions);
  return actions.map(({ move }, index) => ({ label: rows[index] ?? '', value: () => ({ type: 'act', ...move }) }));
}

function extras(view: View, hacker: HackerView | undefined): Entry[] {
  const page = (label: string, text: string): Entry => ({ label, value: () => void showNote(label, text) });
  const help = view.actions.map(
    (action) => `${actionName(action)}${action.closed ? ` (closed: ${action.closed})` : ''}\n  ${action.help}`,
  );
  return [
    page('The map', mapText(view)),
    page('Objectives', objectivesText(view)),
    { label: 'What each action does, and why some are closed', value: () => void showMessage(help.join('\n')) },
    ...(hacker ? [page('Character sheet', hacker.sheet.map(factText).join('\n')), ...settings(hacker)] : []),
  ];
}

function settings({ id: hacker, controls }: HackerView): Entry[] {
  if (!controls) return [];
  const real = !controls.realDice;
  const preferences = controls.preferences.map(({ id: preference, label, options, chosen }): Entry => {
    const entries = options.map(
      (option): Entry => ({
        label: option.id === chosen ? `${option.label} (now)` : option.label,
        value: () => ({ type: 'prefer', hacker, preference, option: option.id }),
      }),
    );
    return { label: `${label}…`, value: () => menu(label, entries) };
  });
  return [
    { label: real ? 'Use real dice' : 'Have the dice rolled', value: () => ({ type: 'use-dice', hacker, real }) },
    ...preferences,
  ];
}
