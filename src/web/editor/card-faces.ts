import { groupBy } from 'es-toolkit';
import { shapeAt } from '../../kit/shapes.js';
import type { Scenario } from '../../model/scenario.js';
import { counted } from '../../model/words.js';
import { mentionsIn } from '../../prep/editing/mentions.js';
import {
  isSwitchedOn,
  startsWith,
  type Thing,
  writtenAt,
  writtenText,
  writtenWord,
} from '../../prep/editing/written.js';
import type { EditorState } from './editor-context.js';

/** What a card on the map says. */
export interface Face {
  readonly name: string;
  readonly lines: readonly { readonly text: string; readonly obstacle?: (typeof OBSTACLES)[number] }[];
  readonly contents: string;
  readonly isGoal: boolean;
  readonly isSecret?: boolean;
}

const OBSTACLES = ['barredBy', 'watchedBy'] as const;

export function nodeFaces(editor: EditorState): (node: Thing) => Face {
  const { filled, rules, things, shape } = editor;
  const knobs = filled ? rules.preparation.knobs(filled as Scenario) : [];
  const isTarget = targetsOf(editor);
  const thingsByNode = groupBy(things, ({ path: [key, index] }) => (key === 'nodes' ? Number(index) : -1));
  return ({ name, path }) => {
    const within = thingsByNode[Number(path[1])] ?? [];
    // A list, such as the node's modifiers, is too long for a card.
    const knob = knobs.find((each) => startsWith(each.path, path) && !Array.isArray(each.now.value));
    return {
      name,
      lines: knob ? [{ text: `${shapeAt(shape, knob.path)?.title} ${knob.now.shown}` }] : [],
      contents: counts(within, 'file', 'device'),
      isGoal: within.some(isTarget),
    };
  };
}

export function placeFaces(editor: EditorState): (place: Thing) => Face {
  const { data, things } = editor;
  const isTarget = targetsOf(editor);
  const first = things.find(({ kind }) => kind === 'place');
  const placeOf = ({ kind, path }: Thing): string | undefined => {
    if (kind === 'crew member') return writtenWord(data, ...path, 'at') || first?.id;
    return kind === 'task' && writtenWord(data, ...path, 'by') !== 'hacker'
      ? writtenWord(data, ...path, 'at')
      : undefined;
  };
  const placed = things.map((thing) => ({ thing, at: placeOf(thing) })).filter(({ at }) => at);
  return (place) => {
    const within = placed.flatMap(({ thing, at }) => (at === place.id ? [thing] : []));
    return {
      name: place.name,
      lines: OBSTACLES.flatMap((obstacle) => {
        const text = writtenText(data, ...place.path, obstacle);
        return text ? [{ text, obstacle }] : [];
      }),
      contents: counts(within, 'crew member', 'task'),
      isGoal: [place, ...within].some(isTarget),
      isSecret: isSwitchedOn(writtenAt(data, [...place.path, 'secret'])),
    };
  };
}

function targetsOf({ data, shape }: EditorState): (thing: Thing) => boolean {
  const targets = mentionsIn(data, shape, ['objectives']).filter(({ path }) => path.at(-1) === 'target');
  return (thing) => targets.some(({ id, kinds }) => id === thing.id && kinds.includes(thing.kind));
}

function counts(things: readonly Thing[], ...kinds: string[]): string {
  return kinds
    .map((kind) => [things.filter((thing) => thing.kind === kind).length, kind] as const)
    .flatMap(([count, kind]) => (count > 0 ? [kind === 'crew member' ? `${count} crew` : counted(count, kind)] : []))
    .join(', ');
}
