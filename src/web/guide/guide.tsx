import './guide.css';
import { Compass, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/icon-button.js';

export interface Guidance {
  readonly tip: string;
  onDismiss(): void;
}

export function Guide({ tip, onDismiss, children }: Guidance & { readonly children?: ReactNode }): ReactNode {
  return (
    <section className="guide" aria-label="Guide">
      <div className="guide-tip">
        <Compass className="icon accent" />
        <p>{tip}</p>
        <IconButton icon={X} label="Dismiss the guide" onClick={onDismiss} />
      </div>
      {children}
    </section>
  );
}
