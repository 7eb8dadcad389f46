import './yaml.css';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { partition } from 'es-toolkit';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Path } from '../../../model/problems.js';
import { counted } from '../../../model/words.js';
import type { EditableFile } from '../../../prep/editable-file.js';
import type { Finding } from '../../../prep/yaml/yaml-file.js';
import type { OpenFile } from '../open-file.js';
import { BoundView } from './bound-view.js';
import { diagnosticOf, offsetOf, setOutline } from './marks.js';
import type { Target } from './pointing.js';

interface YamlPaneProps {
  readonly open: OpenFile;
  readonly file: EditableFile;
  readonly findings: readonly Finding[];
  readonly outlined?: Path;
  readonly sought?: Path;
  readonly target?: Target;
}

export function YamlPane({ open, file, findings, outlined, sought, target }: YamlPaneProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const help = useId();
  const [bound, setBound] = useState<BoundView>();
  useEffect(() => {
    const attributes = { 'aria-label': 'The file as YAML', 'aria-describedby': help, tabindex: '0' };
    const made = new BoundView(open, holder.current as Element, attributes);
    setBound(made);
    return () => made.destroy();
  }, [open, help]);

  useEffect(() => {
    if (!bound?.shows(file)) return;
    const { view } = bound;
    const diagnostics = findings.map((finding) => diagnosticOf(view.state.doc, finding));
    const lines = outlined && file.parsed.linesOf(outlined);
    view.dispatch(setDiagnostics(view.state, diagnostics), { effects: setOutline.of(lines) });
  }, [bound, file, findings, outlined]);

  useEffect(() => {
    const lines = sought && open.state().history.file.parsed.linesOf(sought);
    if (!bound || !lines) return;
    const start = offsetOf(bound.view.state.doc, { line: lines.first, column: 1 });
    bound.view.dispatch({ effects: EditorView.scrollIntoView(start, { y: 'start', yMargin: 48 }) });
  }, [bound, open, sought]);

  useEffect(() => {
    if (!bound || !target) return;
    const anchor = offsetOf(bound.view.state.doc, target);
    bound.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    if (target.takesFocus) bound.view.focus();
  }, [bound, target]);

  return (
    <>
      <div ref={holder} className="yaml-text" />
      <p id={help} className="unseen">
        Tab leaves the text. F8 goes to the next problem.
      </p>
      <p className="unseen" aria-live="polite">
        {tallyOf(findings)}
      </p>
    </>
  );
}

function tallyOf(findings: readonly Finding[]): string {
  const [errors, warnings] = partition(findings, ({ severity }) => severity === 'error');
  return `The YAML has ${counted(errors.length, 'error')} and ${counted(warnings.length, 'warning')}.`;
}
