import { type ReactNode, useId, useState } from 'react';
import { slug } from '../../model/words.js';
import { shownAt } from '../../prep/editing/form-edits.js';
import { picking } from '../../prep/editing/heist-edits.js';
import { isTaken } from '../../prep/editing/reference-edits.js';
import { isSamePath, isSwitchedOn, writtenAt } from '../../prep/editing/written.js';
import { RuleLink } from '../manual/with-manual.js';
import { wordLabel } from '../ui/word-label.js';
import { choicesAt } from './choices.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { ProblemsAt, problemsAt } from './problems.js';
import { markOf } from './seeking.js';
import { TextInput } from './text-input.js';

const LONGEST_LINE = 200;

interface ValueFieldProps extends FieldProps {
  /** Its key says what kind of record this is, and so stays when the value is emptied. */
  readonly isNeeded?: boolean;
  /** For a value that is typed in a notation of the game's: what the file says, and what it is unless the file does. */
  readonly notation?: { readonly written: string; readonly stock: string };
}

/** One word, number, switch or text. Left empty, it shows what stock content makes of it. */
export function ValueField({ shape, path, isNeeded, notation }: ValueFieldProps): ReactNode {
  const editor = useEditor();
  const id = useId();
  const value = shownAt(editor.data, editor.shape, path);
  const written = notation?.written ?? (typeof value === 'string' ? value : '');
  const filled = notation?.stock ?? writtenAt(editor.filled, path);
  const [refused, setRefused] = useState<string>();
  const owner = editor.things.find((thing) => isSamePath(thing.path, path.slice(0, -1)));
  const isTakenId = (text: string): boolean =>
    owner !== undefined && path.at(-1) === 'id' && isTaken(text.trim() || owner.name, owner, editor.things);
  const set = (text: string, visit?: symbol): void => {
    setRefused(isTakenId(text) ? text.trim() || owner?.name : undefined);
    const emptied = isNeeded ? '' : undefined;
    if (!isTakenId(text)) editor.edit([{ path, value: text.trim() === '' ? emptied : text }], visit);
  };
  const isSharedName = owner !== undefined && path.at(-1) === 'name' && isTaken(owner.name, owner, editor.things);
  const choices = choicesAt(editor, shape, path);
  const shared = {
    id,
    'aria-describedby': `${id}-help`,
    'aria-invalid': problemsAt(editor, path).some(({ severity }) => severity === 'error'),
  };
  const stock = written === '' && filled !== undefined ? String(filled) : '';

  // The name of a task or a beat is often a phrase.
  const isPhrase = path.at(-1) === 'name' && (owner?.kind === 'task' || owner?.kind === 'beat');
  const isWide = isPhrase || (shape.maxLength ?? 0) >= LONGEST_LINE;

  let control: ReactNode;
  if (shape.type === 'boolean') {
    control = (
      <input
        {...shared}
        type="checkbox"
        checked={isSwitchedOn(written || filled)}
        onChange={({ target }) => set(String(target.checked))}
      />
    );
  } else if (choices && !choices.isOpen) {
    const { options, none = written ? '(stock)' : stock ? `${wordLabel(stock)} (stock)` : '—' } = choices;
    const word = slug(written) === choices.noneWord ? '' : written;
    const picked = options.find((option) => slug(option.id) === slug(word));
    control = (
      <select
        {...shared}
        value={picked?.id ?? word}
        onChange={({ target }) => editor.edit(picking(editor, path, target.value || undefined))}
      >
        {!(isNeeded && written) && <option value="">{none}</option>}
        {word && !picked && <option>{word}</option>}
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
        attributes={{
          ...shared,
          placeholder: stock,
          inputMode: (shape.minimum ?? -1) >= 0 ? 'numeric' : undefined,
          list: choices && `${id}-choices`,
        }}
        isLong={(shape.maxLength ?? 0) > LONGEST_LINE}
        written={written}
        waits={isTakenId}
        onCommit={set}
      />
    );
  }
  return (
    <div className="field" data-wide={isWide} {...markOf(path)}>
      <label htmlFor={id}>{shape.title}</label>
      {control}
      {choices?.isOpen && (
        <datalist id={`${id}-choices`}>
          {choices.options.map((option) => (
            <option key={option.id} value={option.id} />
          ))}
        </datalist>
      )}
      <p id={`${id}-help`} className="muted help">
        {shape.description}
        {shape.refersTo === 'device' && choices?.options.length === 0 && " Add one first, under a node's Devices."}{' '}
        <RuleLink help={shape.description} />
      </p>
      {isSharedName && owner.handle !== owner.name && (
        <p className="help accent">
          Something else has this name too, so the rest of the scenario knows this one by its id.
        </p>
      )}
      {refused && <p className="help bad">Something else goes by "{refused}", so this id stays as it was.</p>}
      <ProblemsAt path={path} />
    </div>
  );
}
