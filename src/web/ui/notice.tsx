import './ui.css';
import type { ReactNode } from 'react';
import { RELOAD_ADVICE } from './reload-advice.js';
import type { Loaded } from './use-loaded.js';

interface NoticeProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly lobby?: string;
  readonly retryLabel?: string;
  onRetry?(): void;
}

/** A whole page that says why there is nothing else to show, and what to do about it. */
export function Notice({ title, children, lobby, retryLabel, onRetry }: NoticeProps): ReactNode {
  return (
    <main className="notice stack">
      <p className="eyebrow accent">Paydata</p>
      <h1>{title}</h1>
      <p className="muted">{children}</p>
      <div className="row">
        {onRetry && <RetryButton label={retryLabel} onRetry={onRetry} />}
        {lobby && (
          <a className="button" href={lobby}>
            Back to the lobby
          </a>
        )}
      </div>
    </main>
  );
}

export function Opening({ title = 'Opening…' }: { title?: string }): ReactNode {
  return <Notice title={title}>Still here after a while? {RELOAD_ADVICE}</Notice>;
}

/** Stands in for a part of a page that has not arrived. */
export function Pending({ loaded, children }: { loaded: Loaded<unknown>; children: ReactNode }): ReactNode {
  if (!loaded.failure) return <p className="muted">{children}</p>;
  return (
    <div className="row" role="alert">
      <p className="bad grow">{loaded.failure}</p>
      <RetryButton onRetry={loaded.reload} />
    </div>
  );
}

function RetryButton({ label = 'Try again', onRetry }: { label?: string; onRetry(): void }): ReactNode {
  return (
    <button type="button" className="button" onClick={() => onRetry()}>
      {label}
    </button>
  );
}
