import { passages } from 'virtual:manual/contents';
import { uniq } from 'es-toolkit';
import { type ReactNode, useMemo } from 'react';
import { quoted } from '../../model/words.js';
import { Pending } from '../ui/notice.js';
import { manualLink } from './address.js';
import { useFetched } from './fetching.js';
import type { Hit } from './search.js';

let search: ((query: string) => Hit[]) | undefined;

async function loadSearch(): Promise<{ search(query: string): Hit[] }> {
  const [{ searchOf }, all] = await Promise.all([import('./search.js'), passages()]);
  search ??= searchOf(all);
  return { search };
}

export function Results({ query }: { query: string }): ReactNode {
  const loaded = useFetched(loadSearch);
  const hits = useMemo(() => loaded.value?.search(query), [loaded.value, query]);
  if (!hits) return <Pending loaded={loaded}>Searching…</Pending>;
  return (
    <>
      <p className="muted small" role="status">
        {hits.length > 0 ? `Best matches for ${quoted(query)}` : `Nothing matches ${quoted(query)}. Try other words.`}
      </p>
      <ul className="manual-hits" aria-label="Matches">
        {hits.map(({ passage: { place, under }, snippet }) => (
          <li key={manualLink(place)}>
            <a href={manualLink(place)}>
              <span className="accent small">{uniq(under).join(' › ')}</span>
              <span>{snippet.map((piece, at) => (at % 2 ? <mark key={at}>{piece}</mark> : piece))}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
