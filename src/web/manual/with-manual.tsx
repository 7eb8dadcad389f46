import { BookOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, use, useMemo, useState } from 'react';
import { lazyComponent } from '../ui/lazy.js';
import { ManualContext } from './context.js';
import type { RuleWords } from './find-rule.js';
import type { Place } from './parts.js';

// All of the manual that a page loads before somebody asks for it.

const ManualSheet = lazyComponent(async () => (await import('./manual-sheet.js')).ManualSheet, 'sheet');

// A page that cannot fetch its links plays on without them.
const FoundRuleLink = lazy(() => import('./found-rule-link.js').catch(() => ({ default: (): ReactNode => null })));

/** Lets all within it open the manual in a sheet. That is kept here, so it stays open while the run moves on. */
export function WithManual({ game, children }: { game: string; children: ReactNode }): ReactNode {
  const [opened, open] = useState<Place>();
  const access = useMemo(() => ({ game, open }), [game]);
  return (
    <ManualContext value={access}>
      {children}
      {opened && <ManualSheet start={opened} onClose={() => open(undefined)} />}
    </ManualContext>
  );
}

export function ManualButton({ iconOnly }: { iconOnly?: boolean }): ReactNode {
  const manual = use(ManualContext);
  const className = iconOnly ? 'button square quiet' : 'button';
  return (
    <button type="button" className={className} title="Manual" onClick={() => manual?.open({})}>
      <BookOpen className="icon" /> {!iconOnly && 'Manual'}
    </button>
  );
}

/** Follows a help text. It shows only if the manual has a place for that rule. */
export function RuleLink(words: RuleWords): ReactNode {
  const manual = use(ManualContext);
  return <Suspense>{manual && <FoundRuleLink {...words} {...manual} />}</Suspense>;
}
