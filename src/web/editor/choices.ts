import { range, uniq, uniqBy } from 'es-toolkit';
import { hackerSkills } from '../../edits/references.js';
import { goalsOf } from '../../kit/briefing.js';
import type { Shape } from '../../kit/shapes.js';
import { CREW_SKILLS } from '../../model/heist.js';
import { HEIST_GOALS } from '../../model/objective.js';
import type { Path } from '../../model/problems.js';
import type { Scenario } from '../../model/scenario.js';
import { byId, type Option } from '../../model/vocabulary.js';
import { listed } from '../../model/words.js';
import { isFoundObjective } from '../../prep/editing/form-edits.js';
import { kindsNamedAt, mentionsIn } from '../../prep/editing/mentions.js';
import { statesOf, type Thing, writtenAt, writtenList, writtenText, writtenWord } from '../../prep/editing/written.js';
import { wordLabel } from '../ui/word-label.js';
import type { EditorState } from './editor-context.js';

/** What a field can be picked from. */
export interface Choices {
  readonly options: readonly Choice[];
  /** What it means to pick none, where that is not a stock value. */
  readonly none?: string;
  /** The word by which a file can say the same. */
  readonly noneWord?: string;
  /** They are only suggestions, and any other text will do. */
  readonly isOpen?: boolean;
}

type Choice = Pick<Option, 'id' | 'label'>;

/** By the list that the key stands in, and the key. */
const NONE: Readonly<Record<string, string>> = {
  'crew.at': 'The first place',
  'places.barredBy': 'Nothing',
  'places.watchedBy': 'Nothing',
  'tasks.at': 'Anywhere',
  'tasks.skill': 'No roll',
};

const LISTENERS: readonly Choice[] = [
  { id: 'crew', label: 'The crew' },
  { id: 'hackers', label: 'The hackers' },
  { id: 'gm', label: 'Only the GM' },
  { id: 'self', label: 'Whoever did the task' },
];

/** Undefined for a field that is typed. */
export function choicesAt(editor: EditorState, shape: Shape, path: Path): Choices | undefined {
  const { rules, things, data } = editor;
  const [key, beside] = [path.at(-1), path.slice(0, -1)];
  const none = NONE[`${String(path.at(-3))}.${String(key)}`];
  const unwrittenGoal = isFoundObjective(beside) ? byId(rules.objectiveKinds, rules.finds.take) : undefined;
  if (key === 'do' && unwrittenGoal) return { options: rules.objectiveKinds, none: `${unwrittenGoal.label} (stock)` };
  if (key === 'do') return { options: goalsFor(editor, writtenWord(data, ...path)) };
  if (key === 'whereabouts' && unwrittenGoal) return { options: stockChoices(shape), none: 'Known (stock)' };
  if (key === 'insteadOf') return { options: targetsOfTheJob(editor), none: 'Nothing' };
  const cataloged = shape.section ? namesInCatalog(editor, shape.section) : [];
  if (cataloged.length > 0) return { options: [...stockChoices(shape), ...cataloged] };
  if (shape.refersTo === 'catalog') return { options: sharedCatalogs(editor) };
  if (shape.enum) return { options: stockChoices(shape) };
  if (shape.refersTo === 'roll') return { options: rules.modifiable };
  if (shape.refersTo === 'alert') return { options: rules.heist?.alarm.alerts ?? [] };
  if (shape.refersTo === 'skill')
    return { options: skillsFor(editor, writtenWord(data, ...beside, 'by')), none, noneWord: 'none' };
  if (key === 'defender' && rules.heist?.stockDefenders)
    return { options: rules.heist.stockDefenders.map((id) => ({ id, label: id })), isOpen: true };
  if (key === 'is') return { options: statesFor(editor, writtenWord(data, ...beside, 'device')) };
  if (key === 'to' && writtenText(data, ...beside, 'set') !== undefined)
    return { options: statesFor(editor, writtenWord(data, ...beside, 'set')), isOpen: true };

  const goal = goalsOf(rules).find(({ id }) => id === writtenWord(data, ...beside, 'do')) ?? unwrittenGoal;
  const kinds = (shape.refersTo === 'anything' && goal?.targets) || kindsNamedAt(data, editor.shape, path, shape);
  // A hacker's own file holds nothing to name.
  if (kinds.length === 0 || things.length === 0) return undefined;
  const options = namesOf(things, kinds);
  if (key === 'to') {
    const listeners = LISTENERS.filter(({ id }) => id !== 'self' || path[0] === 'tasks');
    return { options: [...listeners, ...options], none: 'Everyone', noneWord: 'all' };
  }
  if (key === 'at' && writtenText(data, ...beside, 'alarm')) return { options, none: 'Where the hackers are' };
  if (key === 'for') return { options, none: 'Every hacker', noneWord: 'hackers' };
  return { options, none };
}

/** The words of a list, or the numbers of a short scale. */
function stockChoices({ enum: words, minimum = 0, maximum = 0 }: Shape): Choice[] {
  return (words ?? range(minimum, maximum + 1).map(String)).map((id) => ({ id, label: wordLabel(id) }));
}

function namesInCatalog({ rules, filled }: EditorState, key: string): Choice[] {
  const section = rules.preparation.catalog?.find((each) => each.key === key);
  return section?.namesIn(filled ?? {}).map((id) => ({ id, label: id })) ?? [];
}

function sharedCatalogs({ rules, catalogs }: EditorState): Choice[] {
  const names = catalogs.filter(({ ruleset }) => ruleset === rules.id).map(({ name }) => name);
  return uniq(names).map((id) => ({ id, label: id }));
}

function namesOf(things: readonly Thing[], kinds: readonly string[]): Choice[] {
  const fitting = things.filter(({ kind, id }) => id !== '' && kinds.includes(kind));
  // Only a list that holds places beside the network can have two things of one name.
  const saysKind = kinds.includes('place') && kinds.length > 1;
  return uniqBy(fitting, ({ id }) => id).map(({ id, handle, name }) => {
    const kindsOf = (): string[] => fitting.filter((thing) => thing.id === id).map(({ kind }) => kind);
    return { id: handle, label: saysKind ? `${name} (${listed(kindsOf())})` : name };
  });
}

function targetsOfTheJob({ data, things }: EditorState): Choice[] {
  const ids = writtenList(writtenAt(data, ['objectives'])).map((objective) => writtenWord(objective, 'target'));
  const targets = things.filter(({ id }) => ids.includes(id));
  return namesOf(targets, ['node', 'file', 'device']);
}

/** A heist's goals are offered once there is something for them to name. */
function goalsFor({ rules, things }: EditorState, written: string): Choice[] {
  const isOffered = ({ id, targets }: (typeof HEIST_GOALS)[number]): boolean =>
    id === written || things.some(({ kind }) => kind === targets[0]);
  return [...rules.objectiveKinds, ...HEIST_GOALS.filter(isOffered)];
}

function skillsFor({ rules, filled }: EditorState, by: string): Choice[] {
  if (by === 'hacker') return filled ? hackerSkills(rules, filled as Scenario) : [];
  return CREW_SKILLS.map((id) => ({ id, label: rules.heist?.crew.names[id] ?? wordLabel(id) }));
}

/** The device's own, and those that effects set it to. */
function statesFor({ data, shape, filled, things }: EditorState, id: string): Choice[] {
  const device = things.find((thing) => thing.kind === 'device' && thing.id === id);
  const set = mentionsIn(data, shape)
    .filter((mention) => mention.id === id && mention.path.at(-1) === 'set')
    .flatMap(({ path }) => writtenText(data, ...path.slice(0, -1), 'to') || []);
  return uniq([...(device ? statesOf(filled, device) : []), ...set]).map((state) => ({ id: state, label: state }));
}
