import './manual.css';
import { pages } from 'virtual:manual/contents';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { quoted } from '../../model/words.js';
import { manualLink, placeAt } from './address.js';
import { Contents } from './contents.js';
import { followInPlace } from './context.js';
import { OpenPage } from './open-page.js';
import type { Place } from './parts.js';
import { Results } from './results.js';

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** The search box, and under it the matches, a page or the contents. */
export function Reader({ place, onGo }: { place: Place; onGo(place: Place): void }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  // The query outlasts a visit to one of its matches, so that the next is a tap away.
  const [searchedFrom, setSearchedFrom] = useState<Place>();
  const isSearching = searchedFrom === place && query.trim() !== '';

  const onClick = (event: MouseEvent): void => {
    const next = placeAt((event.target as Element).closest('a')?.getAttribute('href') ?? '');
    if (!next) return;
    followInPlace(event, () => {
      setSearchedFrom(undefined);
      onGo(next);
    });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...(frame.current?.querySelectorAll<HTMLElement>('input, .manual-hits a') ?? [])];
    const at = stops.indexOf(event.target as HTMLElement);
    const step = STEPS[event.key];
    if (!isSearching || at < 0) return;
    if (step) stops[at + step]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (event.key === 'Escape') setQuery('');
    else return;
    event.preventDefault();
    // Or Escape would close the sheet too.
    event.stopPropagation();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the links and the field within it
    <div ref={frame} className="manual" onClick={onClick} onKeyDown={onKeyDown}>
      <search className="manual-bar">
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search the manual"
          maxLength={100}
          autoComplete="off"
          value={query}
          onFocus={() => setSearchedFrom(place)}
          onChange={({ target }) => {
            setQuery(target.value);
            setSearchedFrom(place);
          }}
        />
        <a className="button" href={manualLink()}>
          Contents
        </a>
      </search>
      {isSearching ? (
        <div className="manual-scroll manual-list">
          <h1 className="unseen">Search</h1>
          <Results query={query} />
        </div>
      ) : (
        <Shown place={place} />
      )}
    </div>
  );
}

function Shown({ place }: { place: Place }): ReactNode {
  const { page } = place;
  const load = page && pages.get(page);
  if (load) return <OpenPage key={page} name={page} load={load} place={place} />;
  return (
    <div className="manual-scroll manual-list">
      <h1 className="unseen">Contents</h1>
      {page && <p className="bad">The manual has no page called {quoted(page)}.</p>}
      <Contents />
    </div>
  );
}
