import { isPlainObject } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Shape } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import type { Draft } from '../../model/scenario.js';
import { slug, titled } from '../../model/words.js';
import {
  freshFoundObjective,
  freshObjective,
  freshValue,
  isFoundObjective,
  shownAt,
} from '../../prep/editing/form-edits.js';
import { hasHeist } from '../../prep/editing/heist-edits.js';
import {
  HEIST_LISTS,
  writtenAt,
  writtenKeys,
  writtenList,
  writtenText,
  writtenWord,
} from '../../prep/editing/written.js';
import { ConditionField } from './condition-field.js';
import { CrewSkills } from './crew-skills.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { EffectsField } from './effects-field.js';
import { Fold, Heading, hasRoom, StrayKeys } from './form-parts.js';
import { ObjectiveFields } from './objective-fields.js';
import { ProblemsAt } from './problems.js';
import { markOf, useSeeking } from './seeking.js';
import { detailOf, summaryOf } from './summaries.js';
import { ValueField } from './value-field.js';
import { PairsField, WordsField } from './word-fields.js';

/** The editor looks after these itself. */
const UNSHOWN = ['format', 'ruleset', 'position'];

/** A task without a skill has no use for these. */
const OF_A_ROLL = ['difficulty', 'targetNumber', 'failure'];

/** The fields of a record, drawn from its schema: plain values first, then whatever holds more. */
export function RecordFields({ shape, path, only }: FieldProps & { only?: (key: string) => boolean }): ReactNode {
  const editor = useEditor();
  const written = writtenKeys(shownAt(editor.data, editor.shape, path));
  const { properties = {} } = shape;
  const isAsked = (key: string): boolean => !UNSHOWN.includes(key) && (only?.(key) ?? true);
  const fields = Object.entries(properties).filter(
    ([key]) => isAsked(key) && (written.includes(key) || isOffered(editor.data, path, key)),
  );
  return (
    <div className="fields">
      {fields
        .toSorted(([key, one], [otherKey, other]) => rankOf(key, one) - rankOf(otherKey, other))
        .map(([key, inner]) => (
          <Field key={key} shape={inner} path={[...path, key]} />
        ))}
      <StrayKeys path={path} isShown={(key) => Object.hasOwn(properties, key) || !isAsked(key)} />
      {path.length > 0 && <ProblemsAt path={path} exactly />}
    </div>
  );
}

/** The keys of a file that mean something only beside one of some others. */
const GOES_WITH: Readonly<Record<string, readonly string[]>> = {
  bonus: ['password'],
  insteadOf: ['objective'],
  tip: ['password', 'shortcut', 'worth', 'clue', 'objective'],
};

/** Some keys would only be clutter in most files, and so are shown once they are written or could matter. */
function isOffered(data: unknown, path: Path, key: string): boolean {
  if (path[0] === 'tasks' && OF_A_ROLL.includes(key))
    return !['', 'none'].includes(writtenWord(data, ...path, 'skill'));
  if (key === 'private') return hasHeist(data) || writtenList(writtenAt(data, ['hackers'])).length > 1;
  if (path.at(-2) === 'files' && Object.hasOwn(GOES_WITH, key))
    return (GOES_WITH[key] ?? []).some((other) => writtenAt(data, [...path, other]) !== undefined);
  return key !== 'id';
}

function rankOf(key: string, { type, items, maxLength = 0 }: Shape): number {
  if (['modifiers', 'repeat', 'insteadOf', 'tip', 'opposition'].includes(key)) return 4;
  if (type === 'object' || items?.properties) return 3;
  if (key === 'from') return 0;
  return items || key === 'secret' || (key === 'description' && maxLength > 0) ? 2 : 0;
}

export function Field(props: FieldProps): ReactNode {
  const { items, properties, type, part } = props.shape;
  if (part === 'condition') return <ConditionField {...props} />;
  if (props.path[0] === 'crew' && props.path.at(-1) === 'skills') return <CrewSkills {...props} />;
  if (items?.part === 'effect') return <EffectsField {...props} />;
  if (items) return items.properties ? <ListField {...props} /> : <WordsField {...props} />;
  if (properties) return <GroupField {...props} />;
  return type === 'object' ? <PairsField {...props} /> : <ValueField {...props} />;
}

/** Some groups are always there, like house rules, and some only if the GM adds them, like a sysop. */
function GroupField({ shape, path }: FieldProps): ReactNode {
  const { data, filled, things, edit, shape: whole } = useEditor();
  const { seek } = useSeeking();
  const shown = shownAt(data, whole, path);
  const isWritten = shown !== undefined;
  // One that is always there can be rid only of a value that its fields cannot show.
  const isRemovable = isWritten && (shape.default === undefined || !isPlainObject(shown));
  const title = shape.title ?? '';
  if (!isWritten && writtenAt(filled, path) === undefined) {
    const fresh = (): unknown =>
      isFoundObjective(path) ? freshFoundObjective(things, path) : freshValue(shape, title, []);
    const add = (): void => {
      edit([{ path, value: fresh() }]);
      seek(path);
    };
    return <Heading shape={shape} onAdd={add} />;
  }
  return (
    <Fold path={path} summary={title} onRemove={isRemovable ? () => edit([{ path }]) : undefined}>
      <p className="muted help">{shape.description}</p>
      <RecordFields shape={shape} path={path} />
    </Fold>
  );
}

/** Stock content never fills these, so whatever `filled` has there is left from before an error. */
function isOwnList([key]: Path): boolean {
  return key === 'objectives' || key === 'catalog' || Object.hasOwn(HEIST_LISTS, key ?? '');
}

interface ListFieldProps extends FieldProps {
  /** Which entries are shown. */
  readonly only?: (entry: unknown) => boolean;
  /** What a new entry says, besides the least that it needs. */
  readonly preset?: Draft;
}

export function ListField({ shape, path, only, preset }: ListFieldProps): ReactNode {
  const editor = useEditor();
  const { rules, data, filled, things, edit, shape: whole } = editor;
  const { seek } = useSeeking();
  const [added, setAdded] = useState<number>();
  const items = writtenList(shownAt(data, whole, path));
  const stock = items.length === 0 && !isOwnList(path) ? writtenList(writtenAt(filled, path)) : [];
  const itemShape = shape.items as Shape;
  const isObjective = itemShape.part === 'objective';
  const add = (): void => {
    const taken = [...things, ...items.map((item) => ({ id: slug(writtenText(item, 'name') ?? '') }))];
    const stem = path[0] === 'crew' ? 'Crew member' : titled(String(path.at(-1)).replace(/s$/, ''));
    const value = isObjective
      ? freshObjective(rules, things)
      : { ...(freshValue(itemShape, stem, taken) as Draft), ...preset };
    edit([{ path: [...path, items.length], value }]);
    setAdded(items.length);
    seek([...path, items.length]);
  };
  // Adding would write over keys that stand where the list should.
  const canAdd = stock.length === 0 && hasRoom(shape, items) && !isPlainObject(writtenAt(data, path));
  const Fields = isObjective ? ObjectiveFields : RecordFields;
  return (
    <section className="list" {...markOf(path)}>
      <Heading shape={shape} onAdd={canAdd ? add : undefined} />
      {stock.length > 0 && (
        <button type="button" className="button stock" onClick={() => edit([{ path, value: stock }])}>
          Change the stock ones: {stock.map((entry) => summaryOf(editor, entry)).join('; ')}
        </button>
      )}
      {[...items.keys()]
        .filter((index) => only?.(items[index]) ?? true)
        .map((index) => (
          <Fold
            // Keyed by the length too, since a removal moves the later entries up.
            key={`${index} of ${items.length}`}
            path={[...path, index]}
            summary={summaryOf(editor, shownAt(data, whole, [...path, index])) || `Entry ${index + 1}`}
            detail={detailOf(editor, [...path, index])}
            startsOpen={index === added}
            onRemove={() => {
              setAdded(undefined);
              edit([{ path: [...path, index] }]);
              seek(path);
            }}
          >
            <Fields shape={itemShape} path={[...path, index]} />
          </Fold>
        ))}
      <ProblemsAt path={path} exactly />
    </section>
  );
}
