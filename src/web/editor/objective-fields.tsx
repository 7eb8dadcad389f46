import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Shape } from '../../kit/shapes.js';
import { HEIST_GOALS } from '../../model/objective.js';
import { addingWay, hasHeist, removingWay } from '../../prep/editing/heist-edits.js';
import { writtenAt, writtenList, writtenWord } from '../../prep/editing/written.js';
import { ConditionField } from './condition-field.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { Fold, Heading, hasRoom, StrayKeys } from './form-parts.js';
import { ProblemsAt } from './problems.js';
import { markOf, useSeeking } from './seeking.js';
import { summaryOf } from './summaries.js';
import { ValueField } from './value-field.js';

/** An objective, or one of the ways to it. Conditions and other ways are offered only in a heist. */
export function ObjectiveFields({ shape: { properties = {}, part }, path }: FieldProps): ReactNode {
  const editor = useEditor();
  const { seek } = useSeeking();
  const has = (key: string): boolean => writtenAt(editor.data, [...path, key]) !== undefined;
  const ways = writtenList(writtenAt(editor.data, [...path, 'any']));
  const isHeist = hasHeist(editor.data);
  const goal = ways.length > 0 ? [] : ['do', 'target'];
  const isInNetwork =
    ways.length === 0 && HEIST_GOALS.every(({ id }) => id !== writtenWord(editor.data, ...path, 'do'));
  const shown = [
    ...goal,
    'text',
    ...(part === 'objective' || has('optional') ? ['optional'] : []),
    ...(isInNetwork || has('whereabouts') ? ['whereabouts'] : []),
  ];
  const { needs, any } = properties as { needs: Shape; any?: Shape };
  const addWay = (): void => {
    editor.edit(addingWay(editor, path));
    seek([...path, 'any', Math.max(1, ways.length)]);
  };

  return (
    <div className="fields">
      {any && ways.length > 0 && (
        <section className="list" {...markOf([...path, 'any'])}>
          <Heading shape={any} onAdd={hasRoom(any, ways) ? addWay : undefined} />
          {[...ways.entries()].map(([index, way]) => (
            <Fold
              key={`${index} of ${ways.length}`}
              path={[...path, 'any', index]}
              summary={summaryOf(editor, way) || `Way ${index + 1}`}
              onRemove={
                ways.length > 1
                  ? () => {
                      editor.edit(removingWay(editor.data, path, index));
                      seek([...path, 'any']);
                    }
                  : undefined
              }
            >
              <ObjectiveFields shape={any.items as Shape} path={[...path, 'any', index]} />
            </Fold>
          ))}
          <ProblemsAt path={[...path, 'any']} exactly />
        </section>
      )}
      {shown.map((key) => (
        <ValueField key={key} shape={properties[key] as Shape} path={[...path, key]} isNeeded={goal.includes(key)} />
      ))}
      {(isHeist || has('needs')) && <ConditionField shape={needs} path={[...path, 'needs']} />}
      {any && isHeist && ways.length === 0 && (
        <button type="button" className="button quiet small" onClick={addWay}>
          <Plus className="icon" /> Add another way to do it
        </button>
      )}
      <StrayKeys
        path={path}
        isShown={(key) => shown.includes(key) || key === 'needs' || (key === 'any' && !!any && ways.length > 0)}
      />
      <ProblemsAt path={path} exactly />
    </div>
  );
}
