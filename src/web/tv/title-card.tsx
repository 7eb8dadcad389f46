import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { Cast } from './cast.js';
import { Goals } from './job.js';
import { Paged } from './paged.js';

/** A longer title is set smaller. */
const LONGEST_LARGE_TITLE = 11;

interface TitleCardProps {
  readonly view: View;
  readonly adversary: ReactNode;
  readonly code: ReactNode;
  readonly lines: ReactNode;
}

/** Stands until the first move. */
export function TitleCard({ view, adversary, code, lines }: TitleCardProps): ReactNode {
  return (
    <main className="tv-title">
      <div className="tv-pitch">
        <h1 className="tv-headline tv-clamped" data-long={view.title.length > LONGEST_LARGE_TITLE}>
          {view.title}
        </h1>
        <Paged>
          <p className="prose tv-hook">{view.hook}</p>
        </Paged>
        {lines}
      </div>
      <div className="tv-aside">{code || <Goals view={view} />}</div>
      <div className="tv-bill">
        <Cast view={view} />
        <p className="eyebrow">against</p>
        {adversary}
      </div>
    </main>
  );
}
