import { memo, type ReactNode } from 'react';
import type { Scenario } from '../../model/scenario.js';
import type { CatalogText } from '../../prep/catalog-file.js';
import type { PlacedProblem } from '../../prep/checked-file.js';
import { HackerForm } from '../sheet/hacker-form.js';
import { CatalogForm } from './catalog-form.js';
import { EditorContext } from './editor-context.js';
import type { OpenFile } from './open-file.js';
import { ScenarioEditor } from './scenario-editor.js';
import { type FormInput, useEditorState } from './use-editor-state.js';
import type { Pointing } from './yaml/pointing.js';

interface FormsProps {
  readonly input: FormInput;
  readonly open: OpenFile;
  readonly catalogs: readonly CatalogText[];
  readonly findings: readonly PlacedProblem[];
  readonly pointing: Pointing;
}

/** Memoized, since the page redraws at each step of a save. */
export const Forms = memo(function Forms({ input, open, catalogs, findings, pointing }: FormsProps): ReactNode {
  const editor = useEditorState(input, { change: open.change, setTyping: open.setTyping, catalogs });
  return (
    <EditorContext value={editor}>
      {input.kind === 'scenario' && (
        <ScenarioEditor scenario={playableOf(input)} findings={findings} pointing={pointing} />
      )}
      {input.kind === 'catalog' && <CatalogForm />}
      {input.kind === 'hacker' && (
        <div className="lone-form">
          <h2 className="unseen">Character sheet</h2>
          <HackerForm />
        </div>
      )}
    </EditorContext>
  );
});

/** Undefined unless the file is a scenario with no errors. */
export function playableOf({ kind, value, problems }: FormInput): Scenario | undefined {
  return kind === 'scenario' && problems.every(({ severity }) => severity !== 'error')
    ? (value as Scenario)
    : undefined;
}
