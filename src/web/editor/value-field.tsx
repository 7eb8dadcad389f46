import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { toggle } from '../../engine/fields.js';
import type { Path } from '../../engine/problems.js';
import type { Option } from '../../engine/vocabulary.js';
import { slug, titledOptions } from '../../engine/words.js';
import { shownAt } from '../../prep/form-edits.js';
import type { Shape } from '../../prep/shapes.js';
import { writtenAt, writtenText } from '../../prep/written.js';
import { wordLabel } from '../ui/word-label.js';
import { type FieldProps, type Subject, useSubject } from './form-context.js';
import { ProblemsAt, problemsAt } from './problems.js';

const LONGEST_LINE = 200;
const PAUSE_MS = 350;

/** One word, number, switch or text. Left empty, it shows what stock content makes of it. */
export function ValueField({ shape, path }: FieldProps): ReactNode {
  const subject = useSubject();
  const id = useId();
  const value = shownAt(subject.data, subject.shape, path);
  const written = typeof value === 'string' ? value : '';
  const filled = writtenAt(subject.filled, path);
  const set = (text: string): void => subject.edit([{ path, value: text.trim() === '' ? undefined : text }]);
  const options = optionsFor(subject, shape, path);
  const shared = {
    id,
    'aria-describedby': `${id}-help`,
    'aria-invalid': problemsAt(subject, path).some(({ severity }) => severity === 'error'),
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
        isLive={subject.isLive}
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
      <ProblemsAt path={path} />
    </div>
  );
}

interface TextInputProps {
  readonly attributes: object;
  readonly written: string;
  readonly isLong?: boolean;
  readonly isLive?: boolean;
  onCommit(text: string): void;
}

/** Takes effect on Enter or on leaving it, so that a half-typed name is no step to undo and breaks no link. */
export function TextInput({ attributes, written, isLong, isLive, onCommit }: TextInputProps): ReactNode {
  const [typed, setTyped] = useState<{ readonly over: string; readonly text: string }>();
  const text = typed?.over === written ? typed.text : written;
  const commit = (): void => {
    setTyped(undefined);
    if (text !== written) onCommit(text);
  };
  const onPause = useEffectEvent(commit);
  useEffect(() => {
    const timer = isLive && typed?.text.trim() ? setTimeout(onPause, PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLive, typed]);
  const onKeyDown = ({ key }: KeyboardEvent): void => void (key === 'Enter' && commit());
  const shared = {
    ...attributes,
    value: text,
    onBlur: commit,
    onChange: ({ target }: { target: { value: string } }) => setTyped({ over: written, text: target.value }),
  };
  return isLong ? (
    <textarea {...shared} rows={3} />
  ) : (
    <input {...shared} type="text" autoComplete="off" onKeyDown={onKeyDown} />
  );
}

export function optionsFor(
  { rules, things, data }: Subject,
  { enum: words, refersTo }: Shape,
  path: Path,
): Pick<Option, 'id' | 'label'>[] | undefined {
  const labelOf = (word: string): string =>
    (path[0] === 'objectives' && rules.deeds.find(({ id }) => id === word)?.label) || wordLabel(word);
  if (words) return words.map((id) => ({ id, label: labelOf(id) }));
  if (refersTo === 'roll') return titledOptions(rules.modifiable);
  if (!refersTo || things.length === 0) return undefined;
  const deed = rules.deeds.find(({ id }) => id === slug(writtenText(data, ...path.slice(0, -1), 'do') ?? ''));
  const kinds: readonly string[] = refersTo === 'anything' ? (deed?.targets ?? []) : [refersTo];
  const fitting = things.filter(({ kind, id }) => id !== '' && kinds.includes(kind));
  return [...new Map(fitting.map(({ handle, name }) => [handle, { id: handle, label: name }])).values()];
}
