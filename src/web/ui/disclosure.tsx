import './ui.css';
import { ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

/** A titled row that unfolds. */
export function Disclosure({
  summary,
  children,
  className = 'ruled',
  ...details
}: ComponentProps<'details'> & { readonly summary: ReactNode }): ReactNode {
  return (
    <details className={`disclosure ${className}`} {...details}>
      <summary>
        <ChevronRight className="icon" /> {summary}
      </summary>
      {children}
    </details>
  );
}
