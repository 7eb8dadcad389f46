import { goalsOf } from '../../kit/briefing.js';
import { CREW_SKILLS } from '../../model/heist.js';
import type { Path } from '../../model/problems.js';
import { counted, titled } from '../../model/words.js';
import { isSwitchedOn, writtenAt, writtenList, writtenText, writtenWord } from '../../prep/editing/written.js';
import type { EditorState } from './editor-context.js';

// What a closed fold says of the entry in it.

/** Its name or its words, or else its first few values. */
export function summaryOf(editor: EditorState, entry: unknown): string {
  return (
    writtenText(entry, 'name') ??
    writtenText(entry, 'text') ??
    goalOf(editor, entry) ??
    titled(wordsIn(entry).slice(0, 3).join(' '))
  );
}

function goalOf(editor: EditorState, objective: unknown): string | undefined {
  const ways = writtenList(writtenAt(objective, ['any']));
  if (ways.length > 0) return ways.map((way) => summaryOf(editor, way)).join('; or ');
  const goal = goalsOf(editor.rules).find(({ id }) => id === writtenWord(objective, 'do'));
  return goal && `${goal.label} ${writtenText(objective, 'target') ?? ''}`;
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, inner]) =>
      inner === 'true' || inner === true ? [key] : wordsIn(inner),
    );
  return value === undefined || value === null || String(value) === 'false' ? [] : [String(value)];
}

const FINDS = [
  ['password', 'password'],
  ['shortcut', 'shortcut'],
  ['worth', 'loot'],
  ['clue', 'clue'],
  ['objective', 'objective'],
] as const;

/** Only files and the parts of a heist have one. */
export function detailOf({ rules, data, filled }: EditorState, path: Path): string | undefined {
  const entry = writtenAt(data, path);
  const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');
  switch (path.at(-2)) {
    case 'files':
      return joined(
        ...FINDS.map(([key, word]) => writtenAt(entry, [key]) !== undefined && word),
        isSwitchedOn(writtenAt(entry, ['tip'])) && 'tipped off',
      );
    case 'tasks': {
      const skill = CREW_SKILLS.find((each) => each === writtenWord(entry, 'skill'));
      return joined(
        writtenWord(entry, 'by') === 'hacker' && 'a hacker',
        writtenText(entry, 'at'),
        skill ? rules.heist?.crew.names[skill] : titled(writtenText(entry, 'skill') ?? ''),
      );
    }
    case 'clocks': {
      const segments = writtenAt(filled, [...path, 'segments']);
      return joined(
        typeof segments === 'number' && counted(segments, 'segment'),
        isSwitchedOn(writtenAt(entry, ['secret'])) && 'secret',
      );
    }
    case 'beats':
      return writtenAt(entry, ['when']) === undefined ? "the GM's button" : undefined;
    default:
      return undefined;
  }
}
