import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { FailureSheet } from './failure-sheet.js';
import { Notice, Opening } from './notice.js';
import { RELOAD_ADVICE } from './reload-advice.js';

/** A page, or a sheet over one, whose code is fetched when it is first shown. That keeps a hacker's page light. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  kind: 'page' | 'sheet' = 'page',
): ComponentType<Props> {
  const Unreachable = kind === 'page' ? UnreachablePage : UnreachableSheet;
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

function UnreachableSheet(props: object): ReactNode {
  return <FailureSheet failure={RELOAD_ADVICE} onClose={(props as { onClose(): void }).onClose} />;
}
