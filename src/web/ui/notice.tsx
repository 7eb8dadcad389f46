import './ui.css';
import type { ReactNode } from 'react';

/** A whole page that says why there is nothing else to show. */
export function Notice({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <main className="notice stack">
      <p className="eyebrow accent">Paydata</p>
      <h1>{title}</h1>
      <p className="muted">{children}</p>
    </main>
  );
}
