import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Shape } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import { type Clause, changingClause, freshCondition, GROUPS } from '../../prep/editing/heist-edits.js';
import { writtenAt, writtenKeys, writtenList } from '../../prep/editing/written.js';
import { IconButton } from '../ui/icon-button.js';
import { MenuButton } from '../ui/menu.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { Heading, hasRoom, StrayKeys } from './form-parts.js';
import { ProblemsAt } from './problems.js';
import { markOf, useSeeking } from './seeking.js';
import { ValueField } from './value-field.js';

/** What a clause asks for, where its own label is the question. */
const ASKS: Partial<Record<Clause, string>> = {
  round: 'Round',
  entered: 'Node',
  read: 'File',
  device: 'Device',
  alert: 'Alert',
  done: 'Task',
  full: 'Clock',
  reached: 'Place',
};

/** A key that holds a condition, such as a beat's `when`. */
export function ConditionField({ shape, path }: FieldProps): ReactNode {
  const isWritten = writtenAt(useEditor().data, path) !== undefined;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot stand beside a button
    <div className="list" role="group" aria-label={shape.title} {...markOf(path)}>
      <Heading shape={shape}>
        {!isWritten && (
          <AddCondition shape={shape} path={path} label={`Add to ${shape.title}`}>
            <Plus className="icon" />
          </AddCondition>
        )}
      </Heading>
      {isWritten && <Condition shape={shape} path={path} removes={path} />}
    </div>
  );
}

function clausesOf({ properties = {} }: Shape): [Clause, Shape][] {
  return Object.entries(properties).filter(([key]) => key !== 'is') as [Clause, Shape][];
}

function AddCondition({
  shape,
  path,
  label,
  children,
}: FieldProps & { label?: string; children: ReactNode }): ReactNode {
  const editor = useEditor();
  const { seek } = useSeeking();
  const items = clausesOf(shape).map(([clause, { title = '' }]) => {
    const value = freshCondition(clause, editor);
    const add = (): void => {
      editor.edit([{ path, value }]);
      seek([...path, clause]);
    };
    return [title, value && add] as const;
  });
  return (
    <MenuButton label={label} items={items}>
      {children}
    </MenuButton>
  );
}

interface ConditionProps extends FieldProps {
  /** What goes with its last clause. The only part of a group cannot be removed, since that would leave it empty. */
  readonly removes?: Path;
}

/** The forms write one clause to a condition. A file may have several, which all have to hold. */
function Condition({ shape, path, removes }: ConditionProps): ReactNode {
  const editor = useEditor();
  const { seek } = useSeeking();
  const keys = writtenKeys(writtenAt(editor.data, path));
  const clauses = clausesOf(shape).filter(([clause]) => keys.includes(clause));
  const remove = (...paths: Path[]): void => {
    editor.edit(paths.map((each) => ({ path: each })));
    seek(typeof path.at(-1) === 'number' ? path.slice(0, -1) : path);
  };
  const removalOf = (clause?: Clause): ReactNode => {
    const own = clause && clauses.length > 1 && [[...path, clause], ...(clause === 'device' ? [[...path, 'is']] : [])];
    const paths = own || (removes && [removes]);
    return paths && <IconButton icon={Trash2} label="Remove this condition" onClick={() => remove(...paths)} />;
  };
  const isShown = (key: string): boolean =>
    key === 'is' ? keys.includes('device') : Object.hasOwn(shape.properties ?? {}, key);

  return (
    <div className="block">
      {clauses.length === 0 && (
        <div className="pair">
          <AddCondition shape={shape} path={path}>
            Pick a condition
          </AddCondition>
          {removalOf()}
        </div>
      )}
      {clauses.map(([clause, inner], index) => (
        // Keyed by its place, so that the list of kinds keeps the focus as its clause changes.
        <div key={index} className="fields">
          <div className="pair">
            <select
              aria-label={index === 0 ? 'Condition' : 'And'}
              value={clause}
              onChange={({ target }) => editor.edit(changingClause(editor, path, clause, target.value as Clause))}
            >
              {clausesOf(shape).map(([other, { title }]) => (
                <option
                  key={other}
                  value={other}
                  disabled={other !== clause && (keys.includes(other) || !freshCondition(other, editor))}
                >
                  {index === 0 ? title : `And: ${title}`}
                </option>
              ))}
            </select>
            {removalOf(clause)}
          </div>
          {GROUPS.includes(clause) ? (
            <Group shape={inner} path={[...path, clause]} />
          ) : (
            <ValueField shape={{ ...inner, title: ASKS[clause] ?? 'That is so' }} path={[...path, clause]} isNeeded />
          )}
          {clause === 'device' && <ValueField shape={shape.properties?.is as Shape} path={[...path, 'is']} isNeeded />}
        </div>
      ))}
      <StrayKeys path={path} isShown={isShown} />
      <ProblemsAt path={path} exactly />
    </div>
  );
}

/** What `all`, `any` or `not` holds. */
function Group({ shape, path }: FieldProps): ReactNode {
  const parts = writtenList(writtenAt(useEditor().data, path));
  const { items } = shape;
  return (
    <div className="list" {...markOf(path)}>
      {items ? (
        <>
          {[...parts.keys()].map((index) => (
            <Condition
              key={`${index} of ${parts.length}`}
              shape={items}
              path={[...path, index]}
              removes={parts.length > 1 ? [...path, index] : undefined}
            />
          ))}
          {hasRoom(shape, parts) && (
            <AddCondition shape={items} path={[...path, parts.length]}>
              <Plus className="icon" /> Add a condition
            </AddCondition>
          )}
          <ProblemsAt path={path} exactly />
        </>
      ) : (
        <Condition shape={shape} path={path} />
      )}
    </div>
  );
}
