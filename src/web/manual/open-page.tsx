import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Disclosure } from '../ui/disclosure.js';
import { Pending } from '../ui/notice.js';
import { Contents, Sections } from './contents.js';
import { useFetched } from './fetching.js';
import type { Page, Place } from './parts.js';

interface OpenPageProps {
  readonly name: string;
  readonly load: () => Promise<Page>;
  readonly place: Place;
}

/** One page, with the contents beside it where there is room. */
export function OpenPage({ name, load, place }: OpenPageProps): ReactNode {
  const loaded = useFetched(load);
  const page = loaded.value;
  const sections = page && <Sections page={name} sections={page.sections} />;
  return (
    <div className="manual-spread">
      <Contents open={name}>{sections}</Contents>
      <div className="manual-scroll">
        {page ? (
          <Article html={page.html} place={place}>
            <Disclosure summary="On this page" className="manual-outline">
              {sections}
            </Disclosure>
          </Article>
        ) : (
          <Pending loaded={loaded}>Opening…</Pending>
        )}
      </div>
    </div>
  );
}

function Article({ html, place, children }: { html: string; place: Place; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  // React writes the markup anew for each new object, which would wipe the highlight.
  const markup = useMemo(() => ({ __html: html }), [html]);
  useEffect(() => (frame.current ? showPlace(frame.current, place) : undefined), [place]);
  return (
    <article ref={frame} className="manual-article">
      {children}
      {/* The build wrote this, from Paydata's own docs. */}
      <div dangerouslySetInnerHTML={markup} />
    </article>
  );
}

/** Scrolls to a place and highlights it, or as near as an outdated link allows. Returns how to take the highlight off. */
function showPlace(article: HTMLElement, { section, passage }: Place): () => void {
  const marked = [...article.querySelectorAll<HTMLElement>('[data-place]')];
  const at = (path?: string): HTMLElement | undefined => marked.find(({ dataset }) => dataset.place === path);
  const sought = at(`${section}/${passage}`);
  const target = sought ?? at(section) ?? article;
  sought?.setAttribute('aria-current', 'location');
  target.scrollIntoView();
  // So that a keyboard and a screen reader carry on from here.
  if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  return () => sought?.removeAttribute('aria-current');
}
