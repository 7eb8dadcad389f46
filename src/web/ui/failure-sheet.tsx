import type { ReactNode } from 'react';
import { Sheet } from './sheet.js';

export function FailureSheet({ failure, onClose }: { failure: string; onClose(): void }): ReactNode {
  return (
    <Sheet title="That did not work" onClose={onClose}>
      <Findings lines={failure.split('\n')} />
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
