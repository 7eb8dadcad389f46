import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { EFFECT_SUBJECTS, NEW_STATE } from '../../kit/heist-glossary.js';
import type { Shape } from '../../kit/shapes.js';
import { EFFECT_KEYS, EFFECT_KINDS, type EffectKind } from '../../model/heist.js';
import type { Path } from '../../model/problems.js';
import type { Edit } from '../../prep/editable-file.js';
import { freshEffect, movingUp } from '../../prep/editing/heist-edits.js';
import { writtenAt, writtenKeys, writtenList } from '../../prep/editing/written.js';
import { IconButton } from '../ui/icon-button.js';
import { MenuButton } from '../ui/menu.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { Heading, hasRoom, StrayKeys } from './form-parts.js';
import { ObjectiveFields } from './objective-fields.js';
import { ProblemsAt } from './problems.js';
import { markOf, useSeeking } from './seeking.js';
import { ValueField } from './value-field.js';
import { WordsField } from './word-fields.js';

const SUBJECTS: Partial<Record<EffectKind, string>> = EFFECT_SUBJECTS;

/** A key that two kinds share is worded for each. */
const FURTHER: Readonly<Record<string, Shape & { readonly isNeeded?: boolean }>> = {
  'tell.to': { description: 'What one player is told stays on their phone.' },
  'set.to': { title: NEW_STATE, description: 'One of its own, or any other.', isNeeded: true },
  'defender.at': { isNeeded: true },
};

/** A list of effects, such as a task's `success`. */
export function EffectsField({ shape, path }: FieldProps): ReactNode {
  const editor = useEditor();
  const { seek } = useSeeking();
  const effects = writtenList(writtenAt(editor.data, path));
  const effect = shape.items as Shape;
  const titleOf = (kind?: EffectKind): string => (kind && effect.properties?.[kind]?.title) ?? 'Effect';
  const editAndSeek = (edits: readonly Edit[], sought: Path): void => {
    editor.edit(edits);
    seek(sought);
  };
  const additions = EFFECT_KINDS.map((kind) => {
    const [at, value] = [[...path, effects.length], freshEffect(kind, editor)];
    return [titleOf(kind), value && (() => editAndSeek([{ path: at, value }], [...at, kind]))] as const;
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot stand beside a button
    <div className="list" role="group" aria-label={shape.title} {...markOf(path)}>
      <Heading shape={shape}>
        {hasRoom(shape, effects) && (
          <MenuButton label={`Add to ${shape.title}`} items={additions}>
            <Plus className="icon" />
          </MenuButton>
        )}
      </Heading>
      {[...effects.entries()].map(([index, written]) => {
        const kind = EFFECT_KINDS.find((key) => writtenKeys(written).includes(key));
        const [at, title] = [[...path, index], titleOf(kind)];
        return (
          <div key={`${index} of ${effects.length}`} className="block" {...markOf(at)}>
            <div className="block-top">
              <h4>{title}</h4>
              {index > 0 && (
                <IconButton
                  icon={ArrowUp}
                  label={`Move up: ${title}`}
                  onClick={() => editAndSeek(movingUp(path, index), index > 1 ? [...path, index - 1] : path)}
                />
              )}
              <IconButton icon={Trash2} label={`Remove: ${title}`} onClick={() => editAndSeek([{ path: at }], path)} />
            </div>
            {kind && <EffectFields kind={kind} shape={effect} path={at} />}
            <ProblemsAt path={at} exactly={kind !== undefined} />
          </div>
        );
      })}
      <ProblemsAt path={path} exactly />
    </div>
  );
}

function EffectFields({ kind, shape: { properties = {} }, path }: FieldProps & { kind: EffectKind }): ReactNode {
  const further: readonly string[] = EFFECT_KEYS[kind];
  return (
    <div className="fields">
      <KindField kind={kind} shape={properties[kind] as Shape} path={[...path, kind]} />
      {further.map((key) => {
        const { isNeeded, ...wording } = FURTHER[`${kind}.${key}`] ?? {};
        return (
          <ValueField key={key} shape={{ ...properties[key], ...wording }} path={[...path, key]} isNeeded={isNeeded} />
        );
      })}
      <StrayKeys path={path} isShown={(key) => key === kind || further.includes(key)} />
    </div>
  );
}

function KindField({ kind, shape, path }: FieldProps & { kind: EffectKind }): ReactNode {
  const { items, properties = {} } = shape;
  if (kind === 'objective')
    return (
      <div {...markOf(path)}>
        <ObjectiveFields shape={shape} path={path} />
      </div>
    );
  if (kind !== 'link' && kind !== 'modifier')
    return <ValueField shape={{ ...shape, title: SUBJECTS[kind] }} path={path} isNeeded />;
  return (
    <div className="fields" {...markOf(path)}>
      {items &&
        ['One node', 'The other'].map((title, end) => (
          <ValueField key={title} shape={{ ...items, title }} path={[...path, end]} isNeeded />
        ))}
      {Object.entries(properties).map(([key, inner]) =>
        inner.items ? (
          <WordsField key={key} shape={inner} path={[...path, key]} />
        ) : (
          <ValueField key={key} shape={inner} path={[...path, key]} />
        ),
      )}
      <StrayKeys path={path} isShown={(key) => Object.hasOwn(properties, key)} />
      <ProblemsAt path={path} exactly />
    </div>
  );
}
