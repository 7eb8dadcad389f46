import { range } from 'es-toolkit';
import { type ReactNode, useEffect, useRef, useState } from 'react';

const PAGE_MS = 9000;

/** Nobody can scroll a TV, so what does not fit flows on to further pages, which take turns. A pointer holds the page. */
export function Paged({ children }: { children: ReactNode }): ReactNode {
  const flow = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const [turns, setTurns] = useState(0);

  // It runs after every render, since new words can add a page without resizing anything.
  useEffect(() => {
    const element = flow.current as HTMLElement;
    const count = (): void => setPages(pagesOf(element));
    const observer = new ResizeObserver(count);
    observer.observe(element);
    document.fonts.addEventListener('loadingdone', count);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', count);
    };
  });

  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => flow.current?.parentElement?.matches(':hover') || setTurns((n) => n + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);

  const page = turns % pages;
  return (
    <div className="paged">
      <div ref={flow} className="paged-flow" style={{ translate: `calc(${-page} * (100% + var(--gutter)))` }}>
        {children}
      </div>
      {pages > 1 && (
        <span className="paged-dots" aria-hidden="true">
          {range(pages).map((each) => (
            <i key={each} data-shown={each === page} />
          ))}
        </span>
      )}
    </div>
  );
}

function pagesOf(flow: HTMLElement): number {
  const gutter = Number.parseFloat(getComputedStyle(flow).columnGap) || 0;
  return Math.max(1, Math.ceil(flow.scrollWidth / (flow.clientWidth + gutter || 1)));
}
