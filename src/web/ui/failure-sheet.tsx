import type { ReactNode } from 'react';
import { Sheet } from './sheet.js';

interface FailureSheetProps {
  readonly failure: string;
  /** What can be done about it. */
  readonly children?: ReactNode;
  onClose(): void;
}

export function FailureSheet({ failure, children, onClose }: FailureSheetProps): ReactNode {
  return (
    <Sheet title="That did not work" onClose={onClose}>
      <Findings lines={failure.split('\n')} />
      {children}
    </Sheet>
  );
}

export function Findings({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <ul>
      {[...new Set(lines)].map((line) => (
        <li key={line} className="finding">
          {line}
        </li>
      ))}
    </ul>
  );
}
