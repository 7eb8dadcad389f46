import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActionView } from '../../views/view.js';

export function Risk({ risk }: Pick<ActionView, 'risk'>): ReactNode {
  if (!risk) return null;
  return (
    <span className="action-risk">
      <TriangleAlert className="icon" role="img" aria-label="Risk:" /> {risk}
    </span>
  );
}
