import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Path } from '../../model/problems.js';
import type { PlacedProblem } from '../../prep/checked-file.js';
import { ProblemText } from './problems.js';
import type { Pointing } from './yaml/pointing.js';

interface ProblemListProps {
  readonly findings: readonly PlacedProblem[];
  readonly pointing: Pointing;
  /** Where there are forms, a problem's words lead to its field, and say whose that is. */
  readonly fields?: { nameOf(path: Path): string; show(path: Path): void };
}

export function ProblemList({ findings, pointing, fields }: ProblemListProps): ReactNode {
  if (findings.length === 0) return null;
  const show = (finding: PlacedProblem): void => {
    if (fields && finding.path) {
      fields.show(finding.path);
      pointing.reveal(finding);
    } else pointing.goTo(finding);
  };
  return (
    <ul className="problems small" aria-label="Problems">
      {uniqBy(findings, keyOf).map((finding) => (
        <li key={keyOf(finding)}>
          <button type="button" onClick={() => show(finding)}>
            <ProblemText problem={finding} where={finding.path && fields?.nameOf(finding.path)} />
          </button>
          <button type="button" className="line-link muted" onClick={() => pointing.goTo(finding)}>
            Line {finding.line}
          </button>
        </li>
      ))}
    </ul>
  );
}

function keyOf({ line, column, path, message }: PlacedProblem): string {
  return `${line}:${column} ${path?.join()} ${message}`;
}
