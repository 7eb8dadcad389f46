import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Notice } from './notice.js';

/** A component whose code is fetched when it is first shown, since a hacker's phone has no use for it. */
export function loadedApart<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => Unreachable) }));
  return (props) => (
    <Suspense fallback={<Notice title="Opening…" />}>
      <Loaded {...props} />
    </Suspense>
  );
}

function Unreachable(): ReactNode {
  return <Notice title="This page cannot open">Check that Paydata is still running, and reload this page.</Notice>;
}
