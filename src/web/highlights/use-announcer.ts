import { useCallback, useEffect, useRef } from 'react';

/** Long enough for a screen reader to take the words. They then go, so that nobody comes across them a second time. */
const KEPT_MS = 7000;

/** A polite live region. Its words repeat the log's, so they are kept in a shadow tree, out of the page's own text. */
export function useAnnouncer(): (sentences: readonly string[]) => void {
  const region = useRef<HTMLElement>(undefined);
  useEffect(() => {
    const host = document.body.appendChild(document.createElement('div'));
    host.className = 'unseen announcer';
    // React Aria leaves this audible behind a dialog.
    host.dataset.liveAnnouncer = 'true';
    region.current = host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
    region.current.setAttribute('aria-live', 'polite');
    return () => host.remove();
  }, []);

  return useCallback((sentences) => {
    if (sentences.length === 0) return;
    const paragraph = document.createElement('p');
    paragraph.textContent = sentences.join(' ');
    region.current?.append(paragraph);
    setTimeout(() => paragraph.remove(), KEPT_MS);
  }, []);
}
