import { pick } from 'es-toolkit';
import { type ReactNode, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { CatalogText } from '../../prep/catalog-file.js';
import type { EditableFile } from '../../prep/editable-file.js';
import { lazyComponent } from '../ui/lazy.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { Forms } from './forms.js';
import type { OpenFile } from './open-file.js';
import { ProblemList } from './problem-list.js';
import type { Reading } from './reading.js';
import type { YamlView } from './yaml/pointing.js';

const YamlPane = lazyComponent(async () => (await import('./yaml/yaml-pane.js')).YamlPane, 'part');

const NONE: Reading['findings'] = [];

/** A fault in a form must not take the YAML with it, or the file could never be mended. */
const FORMS_FAULT = <p className="lone-form">The forms cannot show this file. Change it in the YAML.</p>;

interface WorkbenchProps {
  readonly open: OpenFile;
  readonly file: EditableFile;
  readonly reading: Reading;
  readonly catalogs: readonly CatalogText[];
  readonly yaml: YamlView;
}

/** The forms and the YAML, side by side or one at a time. */
export function Workbench({ open, file, reading, catalogs, yaml }: WorkbenchProps): ReactNode {
  const { kind, forms, findings, isAhead } = reading;
  const { isShown, setShown, pointing } = yaml;
  const isNarrow = useIsNarrow();
  const hasForms = kind !== 'site';
  const showsForms = hasForms && !(isNarrow && isShown);
  const formsListProblems = showsForms && kind === 'scenario' && !isAhead;
  // It is loaded when it is first wanted, and then keeps its cursor while it is hidden.
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);
  // There is nowhere else to mend it.
  useEffect(() => {
    if (isAhead) setShown(true);
  }, [isAhead, setShown]);

  const formsHalf = (
    <div className="forms" hidden={!showsForms}>
      {isAhead && <WhyFormsWait file={file} />}
      <div inert={isAhead}>
        {forms && (
          <ErrorBoundary fallback={FORMS_FAULT} resetKeys={[forms]}>
            <Forms
              key={`${forms.kind} ${forms.rules.id}`}
              input={forms}
              findings={formsListProblems ? findings : NONE}
              {...{ open, catalogs, pointing }}
            />
          </ErrorBoundary>
        )}
      </div>
    </div>
  );
  const yamlHalf = wasShown && (
    <section className="yaml" aria-label="YAML" hidden={!isShown}>
      <YamlPane {...{ open, file, findings }} {...pick(yaml, ['outlined', 'sought', 'target'])} />
      {!formsListProblems && <ProblemList findings={findings} pointing={pointing} />}
    </section>
  );
  // The halves keep their place at any width, so that turning a tablet closes no dialog of theirs.
  return (
    <main className="workbench">
      {isNarrow && hasForms && (
        <div className="half-switch">
          <button type="button" aria-pressed={!isShown} onClick={() => setShown(false)}>
            Forms
          </button>
          <button type="button" aria-pressed={isShown} onClick={() => setShown(true)}>
            YAML
          </button>
        </div>
      )}
      <div className="halves">
        {formsHalf}
        {yamlHalf}
      </div>
    </main>
  );
}

function WhyFormsWait({ file: { data } }: { file: EditableFile }): ReactNode {
  const needed = data === undefined ? 'can be read' : 'gives a "format" and a "ruleset" that Paydata knows';
  return (
    <p className="forms-wait" role="status">
      The forms wait until the YAML {needed}. Its problems are listed under it, and nothing that you type is lost.
    </p>
  );
}
