import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Path, Problem } from '../../model/problems.js';
import { isSamePath, startsWith } from '../../prep/editing/written.js';
import { type EditorState, useEditor } from './editor-context.js';

/** Those at this path or within it. */
export function problemsAt({ problems }: EditorState, path: Path): Problem[] {
  return problems.filter((problem) => startsWith(problem.path, path));
}

/** With `exactly`, those within are left to the fields that show them. */
export function ProblemsAt({ path, exactly }: { path: Path; exactly?: boolean }): ReactNode {
  return problemsAt(useEditor(), path)
    .filter((problem) => !exactly || isSamePath(problem.path, path))
    .map((problem) => (
      <p key={problem.message} className="help">
        <ProblemText problem={problem} />
      </p>
    ));
}

export function ProblemText({
  problem: { severity, message },
  where,
}: {
  problem: Pick<Problem, 'severity' | 'message'>;
  where?: string;
}): ReactNode {
  const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
  return (
    <span className={`problem ${severity === 'error' ? 'bad' : 'accent'}`}>
      <Icon className="icon" aria-label={severity} role="img" />
      {where ? `${where}: ${message}` : message.replace(/^./, (first) => first.toUpperCase())}
    </span>
  );
}
