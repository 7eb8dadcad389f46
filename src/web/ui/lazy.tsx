import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { FailureSheet } from './failure-sheet.js';
import { Notice, Opening } from './notice.js';
import { RELOAD_ADVICE } from './reload-advice.js';

/** A page, a part of one or a sheet over one, whose code is fetched when it is first shown. That keeps a hacker's page light. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  kind: 'page' | 'part' | 'sheet' = 'page',
): ComponentType<Props> {
  const Unreachable = { page: UnreachablePage, part: UnreachablePart, sheet: UnreachableSheet }[kind];
  const Loaded = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => Unreachable) }));
  return (props) => (
    <Suspense fallback={kind === 'page' && <Opening />}>
      <Loaded {...props} />
    </Suspense>
  );
}

function UnreachablePage(): ReactNode {
  return (
    <Notice title="This page cannot open" onRetry={() => location.reload()}>
      {RELOAD_ADVICE}
    </Notice>
  );
}

function UnreachablePart(): ReactNode {
  return <p className="muted small">A part of this page could not be loaded. {RELOAD_ADVICE}</p>;
}

function UnreachableSheet(props: object): ReactNode {
  return <FailureSheet failure={RELOAD_ADVICE} onClose={(props as { onClose(): void }).onClose} />;
}
