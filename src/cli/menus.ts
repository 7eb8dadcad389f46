import { compact } from 'es-toolkit';
import { checkFaces, splitFaces } from '../dice/die.js';
import type { Form } from '../model/form.js';
import { hackerAt } from '../model/vocabulary.js';
import { oneLine, percent } from '../model/words.js';
import type { Command } from '../table/commands.js';
import { sectionsOf } from '../views/action-order.js';
import type { MemberView } from '../views/heist-view.js';
import { hintedAction } from '../views/hinted.js';
import type { ActionView, ChoiceView, HackerView, PromptView, View } from '../views/view.js';
import { heistPages, whereaboutsText } from './heist-text.js';
import { askToLeave } from './leaving.js';
import { BACK, type Entry, formEntry, menu, page, UNDO, type Wish } from './menu-parts.js';
import {
  actionName,
  actionRows,
  clockText,
  diceText,
  factText,
  mapText,
  objectivesText,
  statusText,
} from './screen.js';
import { enter, pick, showMessage } from './terminal.js';

type Decision = Extract<Command, { type: 'act' | 'choose' }>;

const RESOLVE: Entry = { label: 'Let the autopilot finish', value: () => ({ type: 'quick-resolve' }) };

const END: Entry = {
  label: 'End the run…',
  value: () =>
    menu('End the run here?', [BACK, { label: 'End it, and show the debrief', value: () => ({ type: 'end' }) }]),
};

/** Asks until the player has settled on a command. Gives nothing if they leave instead. */
export async function askCommand(view: View, canUndo: boolean, savedIn?: string): Promise<Wish | undefined> {
  const undo = canUndo ? [UNDO] : [];
  for (;;) {
    const picked = await (view.prompt ? answerPrompt(view.prompt, undo) : pickAction(view, undo));
    const wish = await (picked ? picked() : askToLeave(view.campaign ? 'campaign' : 'run', savedIn));
    if (wish) return wish === 'leave' ? undefined : wish;
  }
}

function pickAction(view: View, undo: readonly Entry[]): Promise<Entry['value'] | undefined> {
  const hacker = view.hackers.find(({ id }) => id === hackerAt(view.seat));
  const member = view.heist?.crew.find(({ seat }) => seat === view.seat);
  const heading = compact([
    clockText(view),
    ...(hacker ? [hacker.name, statusText(hacker)] : []),
    view.heist && member && whereaboutsText(view.heist, member),
  ]).join(' · ');
  const more: Entry = {
    label: 'Map, help, undo…',
    value: () =>
      menu('More', [
        ...hints(view),
        ...extras(view, hacker),
        ...(member ? [diceSwitch(member.seat, Boolean(member.realDice))] : []),
        ...seatEntries(view.heist?.crew),
        ...gmEntries(view.tools?.forms),
        ...undo,
        RESOLVE,
        END,
        BACK,
      ]),
  };
  return pick(heading, [...actionEntries(view), ...unwinnableEntries(view, undo), more]);
}

/** The reason may name a secret, so it shows only when asked for. */
function unwinnableEntries({ tools }: View, undo: readonly Entry[]): Entry[] {
  const reason = tools?.unwinnable;
  if (!reason) return [];
  return [{ label: 'GM: why it cannot be won (secret)…', value: () => menu(oneLine(reason), [BACK, ...undo, END]) }];
}

function hints(view: View): Entry[] {
  const { hint } = view;
  if (hint?.command.type !== 'act') return [];
  const [row, action] = [`Hint: ${hint.label}`, hintedAction(view)];
  return [action ? entryFor(row, action, hint.command) : { label: row, value: () => hint.command }];
}

function answerPrompt(prompt: PromptView, undo: readonly Entry[]): Promise<Entry['value'] | undefined> {
  if (prompt.kind === 'dice') return enterDice(prompt);
  const options = prompt.options.map((option) =>
    entryFor(choiceRow(option), option, { type: 'choose', option: option.id }),
  );
  return pick(prompt.label, [...options, ...undo]);
}

async function enterDice({ label, dice, figures }: PromptView & { kind: 'dice' }): Promise<Entry['value'] | undefined> {
  const explodes = dice.some((die) => die.kind === 'numbered' && die.explodes);
  const symbols = dice.flatMap((die) => (die.kind === 'symbols' ? Object.entries(die.legend) : []));
  const legend = [...new Map(symbols)].map(([code, { name }]) =>
    code === name.toLowerCase() ? code : `${code} ${name}`,
  );
  const ways = [
    `One face a die${explodes ? ' (an exploded one as 6+3)' : ''}${legend.length > 0 ? ` (${legend.join(', ')}, - blank)` : ''}.`,
    ...(figures ? [`Or "=" and then: ${figures.map((figure) => figure.label).join(', ')}.`] : []),
  ];
  const commandFor = (text: string): Command => {
    if (text.toLowerCase() === 'undo') return { type: 'undo' };
    if (text.startsWith('='))
      return { type: 'roll', figures: splitFaces(text.slice(1).replaceAll('+', ' ')).map(Number) };
    if (text) checkFaces(dice, splitFaces(text));
    return { type: 'roll', faces: text || undefined };
  };
  showMessage(ways.join(' '));
  const entry = await enter(`${label}: roll ${diceText(dice)}`, '"undo", or Enter to have them rolled', (text) => {
    try {
      commandFor(text.trim());
      return undefined;
    } catch (thrown) {
      return (thrown as Error).message;
    }
  });
  return entry === undefined ? undefined : () => commandFor(entry.trim());
}

/** In the phone's order, with a submenu for each folded section. */
function actionEntries(view: View): Entry[] {
  const sections = sectionsOf(view.actions, hintedAction(view)).filter(({ actions }) => !actions[0]?.closed);
  const open = sections.flatMap(({ actions }) => actions);
  const submenus = sections
    .filter(({ folded }) => folded)
    .map(({ label, actions }): Entry => ({ label: `${label}…`, value: () => menu(label, [...moves(actions), BACK]) }));
  const ticks = open.flatMap(({ tick, ...action }): Entry[] =>
    tick
      ? [{ label: `[${tick.ticked ? 'x' : ' '}] ${actionName(action)}`, value: () => ({ type: 'act', ...tick.move }) }]
      : [],
  );
  const combine: Entry = {
    label: 'Combine actions…',
    value: () => menu('Tick what goes into one check', [...ticks, BACK]),
  };
  return [
    ...moves(sections.flatMap(({ folded, actions }) => (folded ? [] : actions))),
    ...(ticks.length > 0 ? [combine] : []),
    ...submenus,
  ];
}

function moves(actions: readonly ActionView[]): Entry[] {
  const rows = actionRows(actions);
  return actions.map((action, index) => entryFor(rows[index] ?? '', action, { type: 'act', ...action.move }));
}

function choiceRow({ label, odds }: ChoiceView): string {
  return typeof odds === 'object' ? `${label}  ${percent(odds.probability)}` : label;
}

/** An action or an answer, which may first have to be confirmed or put into words. */
function entryFor(row: string, offer: ActionView | ChoiceView, command: Decision): Entry {
  const { label, warning, asks } = offer;
  const isOptional = 'wordsOptional' in offer && offer.wordsOptional;
  const value: Entry['value'] = asks ? () => describe(asks, command, isOptional) : () => command;
  return { label: row, value: warning ? () => menu(warning, [BACK, { label, value }]) : value };
}

async function describe(question: string, command: Decision, isOptional = false): Promise<Command | undefined> {
  const words = await enter(question, isOptional ? 'A few words, or just Enter' : '', (entry) =>
    isOptional || entry.trim() ? undefined : 'Write a few words, or press Escape to go back.',
  );
  return words === undefined ? undefined : { ...command, words };
}

function seatEntries(crew: readonly MemberView[] = []): Entry[] {
  const entries = crew.map(
    ({ id: member, name, seated }): Entry => ({
      label: seated ? `Hand ${name} back to the autopilot` : `Play ${name}`,
      value: () => ({ type: 'seat', member, seated: !seated }),
    }),
  );
  const label = 'Who plays the crew';
  return entries.length > 0 ? [{ label: `${label}…`, value: () => menu(label, [...entries, BACK]) }] : [];
}

function gmEntries(forms: readonly Form[] = []): Entry[] {
  const rare = forms.filter(({ handy }) => !handy).map(formEntry);
  const change: Entry = { label: 'Change the run…', value: () => menu("The GM's changes", [...rare, BACK]) };
  return [...forms.filter(({ handy }) => handy).map(formEntry), change];
}

function extras(view: View, hacker: HackerView | undefined): Entry[] {
  const help = view.actions.map((action) =>
    [`${actionName(action)}${action.closed ? ` (closed: ${action.closed})` : ''}`, `  ${action.help}`]
      .map(oneLine)
      .join('\n'),
  );
  return [
    page('The map', mapText(view)),
    ...heistPages(view.heist).map(([title, text]) => page(title, text)),
    page('Objectives', objectivesText(view)),
    { label: 'What each action does, and why some are closed', value: () => void showMessage(help.join('\n')) },
    ...(hacker ? [page('Character sheet', hacker.sheet.map(factText).join('\n')), ...settings(hacker)] : []),
  ];
}

function settings({ id: hacker, controls }: HackerView): Entry[] {
  if (!controls) return [];
  const preferences = controls.preferences.map(({ id: preference, label, options, chosen }): Entry => {
    const entries = options.map(
      (option): Entry => ({
        label: option.id === chosen ? `${option.label} (now)` : option.label,
        value: () => ({ type: 'prefer', hacker, preference, option: option.id }),
      }),
    );
    return { label: `${label}…`, value: () => menu(label, [...entries, BACK]) };
  });
  return [diceSwitch(hacker, controls.realDice), ...preferences];
}

function diceSwitch(actor: string, isReal: boolean): Entry {
  return {
    label: isReal ? 'Have the dice rolled' : 'Use real dice',
    value: () => ({ type: 'use-dice', hacker: actor, real: !isReal }),
  };
}
