import './highlights.css';
import { sumBy } from 'es-toolkit';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Line } from '../../model/log.js';
import { useStableHandler } from '../ui/use-stable.js';
import { Banner } from './banner.js';
import { buzz } from './buzz.js';
import { DangerFrame } from './danger.js';
import { type Held, type News, newsBetween } from './news.js';
import { type Highlighted, queued } from './queue.js';
import { spoken } from './spoken.js';
import { useAnnouncer } from './use-announcer.js';
import { useSound } from './use-sound.js';

/** As long as a banner's animation. */
const SHOWN_MS = 2800;

/** Makes an event of what arrives: for the eye, the ear, a screen reader and a pocket. */
export function Highlights({ view, log, online }: Held): ReactNode {
  const announce = useAnnouncer();
  const sound = useSound(view.ruleset.hue);
  const [queue, setQueue] = useState<readonly Highlighted[]>([]);
  const [turn, setTurn] = useState(0);
  const [showing] = queue;

  const onNews = useStableHandler((news: News): void => {
    const { lines, isUndone, isCalled, hasEnded } = news;
    announce(spoken(news, view));
    // What was still waiting would otherwise lie over the closing card.
    setQueue((waiting) => queued(isUndone || hasEnded ? [] : waiting, lines));
    sound.current?.dice(sumBy(lines.filter(isPublic), ({ roll }) => roll?.dice.length ?? 0));
    if (!isCalled) return;
    sound.current?.cue('move');
    buzz('move');
  });

  const held = useRef({ view, log, online });
  useEffect(() => {
    const news = newsBetween(held.current, { view, log, online });
    held.current = { view, log, online };
    if (news) onNews(news);
  }, [view, log, online, onNews]);

  useEffect(() => {
    if (!showing) return;
    if (isPublic(showing)) sound.current?.cue(showing.highlight);
    const timer = setTimeout(() => {
      setQueue((waiting) => waiting.slice(1));
      setTurn((count) => count + 1);
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [showing, sound]);

  return (
    <div className="highlights" aria-hidden="true">
      <DangerFrame view={view} />
      {showing && <Banner key={`${turn} ${showing.text}`} line={showing} view={view} />}
    </div>
  );
}

/** The whole room hears a speaker, so a secret makes no sound. */
function isPublic(line: Line): boolean {
  return !line.secret && !line.private;
}
