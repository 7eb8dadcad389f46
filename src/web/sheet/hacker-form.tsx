import './sheet.css';
import { type ReactNode, useState } from 'react';
import { derivedFrom } from '../../edits/sheets.js';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import type { Draft, Hacker } from '../../model/scenario.js';
import { useEditor } from '../editor/editor-context.js';
import { ProblemText } from '../editor/problems.js';
import { Field, RecordFields } from '../editor/schema-form.js';
import { FreshStart } from './fresh-start.js';

interface HackerFormProps {
  readonly setting?: Draft;
  /** The GM is looking over a player's changes, and so is not starting a sheet. */
  readonly inReview?: boolean;
}

/** A hacker in a minute: an archetype or a file, the few numbers that matter most, and the rest on request. */
export function HackerForm({ setting, inReview }: HackerFormProps): ReactNode {
  const { rules, shape, filled, problems } = useEditor();
  const { essentials } = rules.preparation;
  const [isFull, setFull] = useState(false);
  const short = Object.entries({ name: 'Name', ...essentials });
  const elsewhere = problems.filter(
    ({ path }) => path[0] !== 'modifiers' && short.every(([key]) => !path.join('.').startsWith(key)),
  );

  return (
    <div className="stack">
      {!inReview && <FreshStart />}
      {filled !== undefined && (
        <dl className="derived" aria-label="Derived values">
          {derivedFrom(rules, filled as Hacker, setting).map(({ label, value }) => (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd className="number">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {isFull ? (
        <RecordFields shape={shape} path={[]} />
      ) : (
        <>
          <div className="short-form">
            {short.map(([key, title]) => (
              <Field key={key} shape={{ ...shapeAt(shape, key.split('.')), title }} path={key.split('.')} />
            ))}
          </div>
          <Field shape={shapeAt(shape, ['modifiers']) as Shape} path={['modifiers']} />
          {elsewhere.map((problem) => (
            <p key={problem.message} className="help">
              <ProblemText problem={problem} />
            </p>
          ))}
        </>
      )}
      <button type="button" className="button quiet small accent" onClick={() => setFull(!isFull)}>
        {isFull ? 'Back to the short form' : 'Show the whole sheet'}
      </button>
    </div>
  );
}
