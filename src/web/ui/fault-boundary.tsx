import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'wouter';
import { Notice } from './notice.js';

/** A fault while drawing would otherwise leave a blank page. Going to another address tries again. */
export function FaultBoundary({ lobby, children }: { lobby?: string; children: ReactNode }): ReactNode {
  const [address] = useLocation();
  const notice = (
    <Notice title="This page hit a fault" lobby={lobby} retryLabel="Reload" onRetry={() => location.reload()}>
      Nothing that was played is lost: each step is saved before it is shown. Reload to carry on.
    </Notice>
  );
  return (
    <ErrorBoundary fallback={notice} resetKeys={[address]}>
      {children}
    </ErrorBoundary>
  );
}
