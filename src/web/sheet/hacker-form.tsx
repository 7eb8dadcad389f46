import './sheet.css';
import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { derivedFrom } from '../../edits/sheets.js';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import type { Draft, Hacker } from '../../model/scenario.js';
import type { Edit } from '../../prep/editable-file.js';
import { writtenKeys, writtenText } from '../../prep/editing/written.js';
import { useEditor } from '../editor/editor-context.js';
import { ProblemText } from '../editor/problems.js';
import { Field, RecordFields } from '../editor/schema-form.js';
import { FileButton } from '../ui/file-button.js';
import { useDroppedFiles } from '../ui/files.js';
import { Picks } from '../ui/picks.js';
import { useImport } from './use-import.js';

/** A hacker in a minute: an archetype or a file, the few numbers that matter most, and the rest on request. */
export function HackerForm({ setting }: { setting?: Draft }): ReactNode {
  const { rules, shape, data, filled, problems, edit } = useEditor();
  const { archetypes, essentials } = rules.preparation;
  const [picked, setPicked] = useState<string>('');
  const [isFull, setFull] = useState(false);
  const importing = useImport(rules.id, 'Use this sheet', (sheet) => edit(replacing(data, sheet)));
  useDroppedFiles(([file]) => file && importing.open(file));

  const startFrom = (label: string): void => {
    const sheet = archetypes.find((archetype) => archetype.label === label)?.sheet;
    const name = writtenText(data, 'name');
    const isOwnName = name && archetypes.every((archetype) => archetype.sheet.name !== name);
    setPicked(label);
    edit(replacing(data, { ...sheet, ...(isOwnName && { name }) }));
  };
  const short = Object.entries({ name: 'Name', ...essentials });
  const elsewhere = problems.filter(
    ({ path }) => path[0] !== 'modifiers' && short.every(([key]) => !path.join('.').startsWith(key)),
  );

  return (
    <div className="stack">
      <Picks
        label="Start from"
        options={archetypes.map(({ label }) => ({ id: label, label }))}
        picked={picked}
        onPick={startFrom}
      />
      <div className="row">
        <p className="muted small grow">
          {archetypes.find(({ label }) => label === picked)?.help ?? 'Pick one, then change what differs.'}
        </p>
        <FileButton onFile={importing.open}>
          <FileUp className="icon" /> From a file
        </FileButton>
      </div>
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
      {importing.dialog}
    </div>
  );
}

function replacing(data: unknown, sheet: Draft): Edit[] {
  const old = writtenKeys(data).filter((key) => key !== 'format' && key !== 'ruleset');
  const fresh = Object.entries(sheet).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  return [...old.map((key) => ({ path: [key] })), ...fresh.map(([key, value]) => ({ path: [key], value }))];
}
