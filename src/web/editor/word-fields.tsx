import { Trash2, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Shape } from '../../kit/shapes.js';
import { slug, titled } from '../../model/words.js';
import { shownAt } from '../../prep/editing/form-edits.js';
import { startsWith, wordOf, writtenKeys, writtenList, writtenText } from '../../prep/editing/written.js';
import { RuleLink } from '../manual/with-manual.js';
import { IconButton } from '../ui/icon-button.js';
import { choicesAt } from './choices.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { ProblemsAt } from './problems.js';
import { markOf } from './seeking.js';
import { TextInput } from './text-input.js';

/** A list of words, such as links or Edges. */
export function WordsField({ shape, path }: FieldProps): ReactNode {
  const editor = useEditor();
  const id = useId();
  const words = writtenList(shownAt(editor.data, editor.shape, path)).map(wordOf);
  const entry = shape.items as Shape;
  const options = choicesAt(editor, entry, [...path, words.length])?.options;
  const owner = editor.things.find((thing) => thing.kind === entry.refersTo && startsWith(path, thing.path));
  const taken = [...words.map(slug), owner?.id];
  const add = (word: string): void => {
    if (word.trim()) editor.edit([{ path: [...path, words.length], value: word }]);
  };
  return (
    <div className="field" {...markOf(path)}>
      <label htmlFor={id}>{shape.title}</label>
      {options ? (
        <select id={id} value="" onChange={({ target }) => add(target.value)}>
          <option value="">Add…</option>
          {options
            .filter((option) => !taken.includes(slug(option.id)))
            .map((option) => (
              <option key={option.id} value={option.id}>
                {option.label}
              </option>
            ))}
        </select>
      ) : (
        <TextInput attributes={{ id, placeholder: 'Add…' }} written="" waits={() => true} onCommit={add} />
      )}
      {words.length > 0 && (
        <div className="words">
          {[...words.entries()].map(([index, word]) => (
            <button
              key={index}
              type="button"
              className="chip"
              aria-label={`Remove ${word} from ${shape.title}`}
              onClick={() => editor.edit([{ path: [...path, index] }])}
            >
              {options?.find((option) => slug(option.id) === slug(word))?.label ?? word} <X className="icon" />
            </button>
          ))}
        </div>
      )}
      <p className="muted help">
        {shape.description} <RuleLink help={shape.description} />
      </p>
      <ProblemsAt path={path} />
    </div>
  );
}

/** Values under names of the GM's choosing, such as skills. */
export function PairsField({ shape, path }: FieldProps): ReactNode {
  const { data, shape: whole, edit } = useEditor();
  const id = useId();
  const pairs = shownAt(data, whole, path);
  const keys = writtenKeys(pairs);
  // A new one starts at the level of the first, which is at least of the right form.
  const add = (key: string): void => {
    if (slug(key) && !keys.some((each) => slug(each) === slug(key)))
      edit([{ path: [...path, slug(key)], value: writtenText(pairs, keys[0] ?? '') ?? '?' }]);
  };
  return (
    <section className="list">
      <h3>{shape.title}</h3>
      <p className="muted help">{shape.description}</p>
      {keys.map((key, index) => (
        <div key={key} className="field">
          <label htmlFor={`${id}-${index}`}>{titled(key)}</label>
          <div className="pair">
            <TextInput
              attributes={{ id: `${id}-${index}` }}
              written={writtenText(pairs, key) ?? ''}
              waits={(text) => text.trim() === ''}
              onCommit={(text, visit) => edit([{ path: [...path, key], value: text.trim() || undefined }], visit)}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${titled(key)}`}
              onClick={() => edit([{ path: [...path, key] }])}
            />
          </div>
          <ProblemsAt path={[...path, key]} />
        </div>
      ))}
      <TextInput
        attributes={{ 'aria-label': `Add to ${shape.title}`, placeholder: 'Add another, by name…' }}
        written=""
        waits={() => true}
        onCommit={add}
      />
      <ProblemsAt path={path} exactly />
    </section>
  );
}
