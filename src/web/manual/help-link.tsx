import { type ReactNode, use } from 'react';
import { manualLink } from './address.js';
import { followInPlace, ManualContext } from './context.js';
import type { Place } from './parts.js';

/** At a table, it opens the manual over the screen. */
export function HelpLink({ children, ...place }: Place & { readonly children: ReactNode }): ReactNode {
  const manual = use(ManualContext);
  return (
    <a href={manualLink(place)} onClick={(event) => manual && followInPlace(event, () => manual.open(place))}>
      {children}
    </a>
  );
}
