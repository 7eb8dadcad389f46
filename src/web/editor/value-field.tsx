import { type ReactNode, useId, useState } from 'react';
import type { Shape } from '../../kit/shapes.js';
import { toggle } from '../../model/fields.js';
import type { Path } from '../../model/problems.js';
import type { Option } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { shownAt } from '../../prep/editing/form-edits.js';
import { isTaken } from '../../prep/editing/network-edits.js';
import { isSamePath, writtenAt, writtenText } from '../../prep/editing/written.js';
import { wordLabel } from '../ui/word-label.js';
import { type EditorState, type FieldProps, useEditor } from './editor-context.js';
import { ProblemsAt, problemsAt } from './problems.js';
import { TextInput } from './text-input.js';

const LONGEST_LINE = 200;

/** One word, number, switch or text. Left empty, it shows what stock content makes of it. */
export function ValueField({ shape, path }: FieldProps): ReactNode {
  const editor = useEditor();
  const id = useId();
  const value = shownAt(editor.data, editor.shape, path);
  const written = typeof value === 'string' ? value : '';
  const filled = writtenAt(editor.filled, path);
  const [refused, setRefused] = useState<string>();
  const owner = editor.things.find((thing) => isSamePath(thing.path, path.slice(0, -1)));
  const isTakenId = (text: string): boolean =>
    owner !== undefined && path.at(-1) === 'id' && isTaken(text.trim() || owner.name, owner, editor.things);
  const set = (text: string, visit?: symbol): void => {
    setRefused(isTakenId(text) ? text.trim() || owner?.name : undefined);
    if (!isTakenId(text)) editor.edit([{ path, value: text.trim() === '' ? undefined : text }], visit);
  };
  const isSharedName = owner !== undefined && path.at(-1) === 'name' && isTaken(owner.name, owner, editor.things);
  const options = optionsFor(editor, shape, path);
  const shared = {
    id,
    'aria-describedby': `${id}-help`,
    'aria-invalid': problemsAt(editor, path).some(({ severity }) => severity === 'error'),
  };
  const stock = written === '' && filled !== undefined ? String(filled) : '';

  let control: ReactNode;
  if (shape.type === 'boolean') {
    control = (
      <input
        {...shared}
        type="checkbox"
        checked={toggle.safeParse(written || filled).data ?? false}
        onChange={({ target }) => set(String(target.checked))}
      />
    );
  } else if (options) {
    const picked = options.find((option) => slug(option.id) === slug(written));
    control = (
      <select {...shared} value={picked?.id ?? written} onChange={({ target }) => set(target.value)}>
        <option value="">{written ? '(stock)' : stock ? `${wordLabel(stock)} (stock)` : '—'}</option>
        {written && !picked && <option>{written}</option>}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    );
  } else {
    control = (
      <TextInput
        attributes={{ ...shared, placeholder: stock, inputMode: (shape.minimum ?? -1) >= 0 ? 'numeric' : undefined }}
        isLong={(shape.maxLength ?? 0) > LONGEST_LINE}
        written={written}
        waits={isTakenId}
        onCommit={set}
      />
    );
  }
  return (
    <div className="field" data-wide={(shape.maxLength ?? 0) >= LONGEST_LINE}>
      <label htmlFor={id}>{shape.title}</label>
      {control}
      <p id={`${id}-help`} className="muted help">
        {shape.description}
      </p>
      {isSharedName && owner.handle !== owner.name && (
        <p className="help accent">
          Something else has this name too, so links and objectives know this one by its id.
        </p>
      )}
      {refused && <p className="help bad">Something else goes by "{refused}", so this id stays as it was.</p>}
      <ProblemsAt path={path} />
    </div>
  );
}

export function optionsFor(
  { rules, things, data }: EditorState,
  { enum: words, refersTo }: Shape,
  path: Path,
): Pick<Option, 'id' | 'label'>[] | undefined {
  const labelOf = (word: string): string =>
    (path[0] === 'objectives' && rules.objectiveKinds.find(({ id }) => id === word)?.label) || wordLabel(word);
  if (words) return words.map((id) => ({ id, label: labelOf(id) }));
  if (refersTo === 'roll') return [...rules.modifiable];
  if (!refersTo || things.length === 0) return undefined;
  const goal = rules.objectiveKinds.find(({ id }) => id === slug(writtenText(data, ...path.slice(0, -1), 'do') ?? ''));
  const kinds: readonly string[] = refersTo === 'anything' ? (goal?.targets ?? []) : [refersTo];
  const fitting = things.filter(({ kind, id }) => id !== '' && kinds.includes(kind));
  return [...new Map(fitting.map(({ handle, name }) => [handle, { id: handle, label: name }])).values()];
}
