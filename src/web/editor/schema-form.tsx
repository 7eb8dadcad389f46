import { isPlainObject } from 'es-toolkit';
import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Shape } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import { slug, titled } from '../../model/words.js';
import { freshObjective, freshValue, shownAt } from '../../prep/editing/form-edits.js';
import { writtenAt, writtenKeys, writtenList, writtenText } from '../../prep/editing/written.js';
import { IconButton } from '../ui/icon-button.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { ProblemsAt, problemsAt } from './problems.js';
import { ValueField } from './value-field.js';
import { PairsField, WordsField } from './word-fields.js';

/** The editor looks after these itself. */
const UNSHOWN = ['format', 'ruleset', 'position'];

/** The fields of a record, drawn from its schema: plain values first, then whatever holds more. */
export function RecordFields({ shape, path, only }: FieldProps & { only?: (key: string) => boolean }): ReactNode {
  const editor = useEditor();
  const written = writtenKeys(shownAt(editor.data, editor.shape, path));
  const { properties = {} } = shape;
  const fields = Object.entries(properties).filter(
    ([key]) => !UNSHOWN.includes(key) && (key !== 'id' || written.includes(key)) && (only?.(key) ?? true),
  );
  const strays = written.filter(
    (key) => !Object.hasOwn(properties, key) && !UNSHOWN.includes(key) && (only?.(key) ?? true),
  );
  return (
    <div className="fields">
      {fields
        .toSorted(([key, one], [otherKey, other]) => rankOf(key, one) - rankOf(otherKey, other))
        .map(([key, inner]) => (
          <Field key={key} shape={inner} path={[...path, key]} />
        ))}
      {strays.map((key) => (
        <div key={key} className="row">
          <ProblemsAt path={[...path, key]} />
          <IconButton icon={Trash2} label={`Remove ${key}`} onClick={() => editor.edit([{ path: [...path, key] }])} />
        </div>
      ))}
      {path.length > 0 && <ProblemsAt path={path} exactly />}
    </div>
  );
}

function rankOf(key: string, { type, items, maxLength = 0 }: Shape): number {
  if (key === 'modifiers') return 4;
  if (type === 'object' || items?.properties) return 3;
  return items || key === 'secret' || (key === 'description' && maxLength > 0) ? 2 : 0;
}

export function Field(props: FieldProps): ReactNode {
  const { items, properties, type } = props.shape;
  if (items) return items.properties ? <ListField {...props} /> : <WordsField {...props} />;
  if (properties) return <GroupField {...props} />;
  return type === 'object' ? <PairsField {...props} /> : <ValueField {...props} />;
}

/** Some groups are always there, like house rules, and some only if the GM adds them, like a sysop. */
function GroupField({ shape, path }: FieldProps): ReactNode {
  const { data, filled, edit, shape: whole } = useEditor();
  const shown = shownAt(data, whole, path);
  const isWritten = shown !== undefined;
  // One that is always there can be rid only of a value that its fields cannot show.
  const isRemovable = isWritten && (shape.default === undefined || !isPlainObject(shown));
  const title = shape.title ?? '';
  if (!isWritten && writtenAt(filled, path) === undefined) {
    return <Heading shape={shape} onAdd={() => edit([{ path, value: freshValue(shape, title, []) }])} />;
  }
  return (
    <Fold path={path} summary={title} onRemove={isRemovable ? () => edit([{ path }]) : undefined}>
      <p className="muted help">{shape.description}</p>
      <RecordFields shape={shape} path={path} />
    </Fold>
  );
}

function ListField({ shape, path }: FieldProps): ReactNode {
  const { rules, data, filled, things, edit, shape: whole } = useEditor();
  const [added, setAdded] = useState<number>();
  const items = writtenList(shownAt(data, whole, path));
  const stock = items.length === 0 ? writtenList(writtenAt(filled, path)) : [];
  const itemShape = shape.items as Shape;
  const add = (): void => {
    const taken = [...things, ...items.map((item) => ({ id: slug(writtenText(item, 'name') ?? '') }))];
    const stem = titled(String(path.at(-1)).replace(/s$/, ''));
    const value = path[0] === 'objectives' ? freshObjective(rules, things) : freshValue(itemShape, stem, taken);
    edit([{ path: [...path, items.length], value }]);
    setAdded(items.length);
  };
  return (
    <section className="list">
      <Heading
        shape={shape}
        onAdd={stock.length === 0 && items.length < (shape.maxItems ?? Number.POSITIVE_INFINITY) ? add : undefined}
      />
      {stock.length > 0 && (
        <button type="button" className="button stock" onClick={() => edit([{ path, value: stock }])}>
          Change the stock ones: {stock.map(summaryOf).join('; ')}
        </button>
      )}
      {[...items.keys()].map((index) => (
        <Fold
          // Keyed by the length too, since a removal moves the later entries up.
          key={`${index} of ${items.length}`}
          path={[...path, index]}
          summary={summaryOf(shownAt(data, whole, [...path, index])) || `Entry ${index + 1}`}
          startsOpen={index === added}
          onRemove={() => {
            setAdded(undefined);
            edit([{ path: [...path, index] }]);
          }}
        >
          <RecordFields shape={itemShape} path={[...path, index]} />
        </Fold>
      ))}
      <ProblemsAt path={path} exactly />
    </section>
  );
}

function Heading({ shape: { title, description }, onAdd }: { shape: Shape; onAdd?: () => void }): ReactNode {
  return (
    <div className="list-top">
      <div>
        <h3>{title}</h3>
        <p className="muted help">{description}</p>
      </div>
      {onAdd && <IconButton icon={Plus} label={`Add to ${title}`} onClick={onAdd} />}
    </div>
  );
}

interface FoldProps {
  readonly path: Path;
  readonly summary: string;
  readonly startsOpen?: boolean;
  readonly onRemove?: () => void;
  readonly children: ReactNode;
}

/** Opens by itself on a problem. Its fields are drawn only while it is open, which keeps long lists quick. */
function Fold({ path, summary, startsOpen = false, onRemove, children }: FoldProps): ReactNode {
  const isTroubled = problemsAt(useEditor(), path).length > 0;
  const [open, setOpen] = useState(startsOpen || isTroubled);
  return (
    <div className="form-fold">
      <details
        open={open}
        onToggle={({ currentTarget, target }) => target === currentTarget && setOpen(currentTarget.open)}
      >
        <summary>
          <span className={isTroubled ? 'bad' : undefined}>{summary}</span>
        </summary>
        {open && children}
      </details>
      {onRemove && <IconButton icon={Trash2} label={`Remove ${summary}`} onClick={onRemove} />}
    </div>
  );
}

/** Its name, or else its first few values. */
function summaryOf(item: unknown): string {
  const words = (value: unknown): string[] => {
    if (typeof value === 'object' && value !== null)
      return Object.entries(value).flatMap(([key, inner]) => (String(inner) === 'true' ? [key] : words(inner)));
    return value === undefined || value === null || String(value) === 'false' ? [] : [String(value)];
  };
  return writtenText(item, 'name') ?? writtenText(item, 'text') ?? titled(words(item).slice(0, 3).join(' '));
}
