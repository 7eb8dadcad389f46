import { compact } from 'es-toolkit';
import { type Die, dieName } from '../dice/die.js';
import { TASK } from '../heist/actions/tasks.js';
import type { Debrief } from '../kit/debrief.js';
import { marksOf } from '../kit/verdict.js';
import type { Line } from '../model/log.js';
import type { Fact } from '../model/view-parts.js';
import { oneLine, percent } from '../model/words.js';
import { markOf } from '../views/action-mark.js';
import type { ActionView, HackerView, NodeView, View } from '../views/view.js';
import { columns, inert, wrapped } from './output.js';

// A view as plain text, for the terminal.

const INDENT = '  ';

/** Only the first row starts at the margin, so that no text can pass for another line of the log. */
export function lineText({ scene, text, quote, roll, private: isPrivate }: Line, width: number): string {
  const quoted = quote?.split(/\r?\n/).map((row) => `    | ${row}`) ?? [];
  return wrapped(
    inert(
      [
        `${roll ? INDENT : ''}${isPrivate ? '(private) ' : ''}${oneLine(compact([scene, text]).join(' '))}`,
        ...quoted,
      ].join('\n'),
    ),
    width,
    INDENT,
  );
}

export function clockText({ clock }: View): string {
  return `${clock.unit} ${clock.now}${clock.deadline ? ` of ${clock.deadline}` : ''}${clock.note ? ` · ${clock.note}` : ''}`;
}

export function objectivesText({ objectives }: View): string {
  if (objectives.length === 0) return 'No objectives: play until you end the run.';
  return objectives
    .map(
      ({ done, text, detail, optional }) =>
        `[${done ? 'x' : ' '}] ${oneLine(text)}${optional ? ' (optional)' : ''}${detail ? `\n    ${oneLine(detail)}` : ''}`,
    )
    .join('\n');
}

export function statusText({ meters, effects }: HackerView): string {
  const counts = meters.map(({ label, value, max }) => `${label} ${value}${max === undefined ? '' : `/${max}`}`);
  return [...counts, ...effects.map(factText)].join(' · ');
}

export function mapText(view: View): string {
  return view.nodes.length > 0
    ? view.nodes.map((node) => nodeText(view, node)).join('\n')
    : 'Nothing is on the map yet.';
}

function nodeText({ nodes, links }: View, node: NodeView): string {
  const linked = nodes.filter(({ id }) =>
    links.some(({ from, to }) => (from === id && to === node.id) || (to === id && from === node.id)),
  );
  const heading = [
    node.name,
    node.caption,
    ...node.effects.map(factText),
    ...[...node.occupants, ...(node.foes ?? []).map(({ name }) => name)].map((name) => `${name} is here`),
  ];
  const details = [
    ...node.facts.map(factText),
    ...linked.map(({ name }) => `links to ${name}`),
    ...node.assets.map(
      ({ name, kind, state, facts }) =>
        `${name} (${[kind, ...(state ? [state] : []), ...facts.map(factText)].join(', ')})`,
    ),
  ];
  return [heading.join(' · '), ...details.map((detail) => `  ${detail}`)].map(oneLine).join('\n');
}

export function factText({ label, value }: Fact): string {
  return oneLine(value === undefined ? label : `${label}: ${value}`);
}

/** Such as `2 × Ability, 3 × Difficulty`, in the order in which faces are entered. */
export function diceText(dice: readonly Die[]): string {
  const names = dice.map(dieName);
  const runs = names.flatMap((name, place) => (name === names[place - 1] ? [] : [place]));
  return runs
    .map((start, index) => {
      const length = (runs[index + 1] ?? names.length) - start;
      return length > 1 ? `${length} × ${names[start]}` : names[start];
    })
    .join(', ');
}

export function actionName({ label, target }: ActionView): string {
  return target ? `${label} ${target}` : label;
}

/** One row an action, with the odds in a column. */
export function actionRows(actions: readonly ActionView[]): string[] {
  const cells = actions.map((action) => {
    const { odds, cost } = action;
    const chance = odds === 'unknown' ? '?' : odds && percent(odds.probability);
    const { pool, risk } = typeof odds === 'object' ? odds : {};
    // A task's purpose is the GM's own prose, too long for a row.
    const gain = action.move.action !== TASK.id && action.purpose;
    const side = risk && `${risk.label} ${percent(risk.probability)}`;
    return [
      actionName(action),
      chance ?? '',
      [markOf(action), side, cost, action.risk && `! ${action.risk}`, gain, pool && diceText(pool)]
        .filter(Boolean)
        .join(' · '),
    ];
  });
  return columns(cells, [1]);
}

export function debriefText(debrief: Debrief): string {
  const { won, unresolved, reason, notes, story = [], moments = [] } = debrief;
  const facts = marksOf(debrief).map(({ label }) => label);
  return [
    `${unresolved ? 'Unresolved' : won ? 'Won' : 'Lost'}: ${facts.join(', ')}.`,
    reason,
    ...notes,
    ...story,
    ...moments.map(({ text }) => text),
  ]
    .map(oneLine)
    .join('\n');
}
