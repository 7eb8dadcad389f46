import './phone.css';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Line } from '../../model/log.js';
import { actorAt } from '../../model/vocabulary.js';
import type { View } from '../../views/view.js';
import { Briefing } from '../table/briefing.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { Log } from './log.js';

/** The log of a seat that plays. A phone shows its latest result, and a tap gives it the screen. */
export function PlayLog({ view, lines }: { view: View; lines: readonly Line[] }): ReactNode {
  const isNarrow = useIsNarrow();
  const [isOpen, setOpen] = useState(false);
  const Icon = isOpen ? ChevronsDownUp : ChevronsUpDown;
  // With a crew, a player's own result is with their actions, and the log has the others' news.
  const showsLatest = isNarrow && !isOpen && !view.debrief && !view.heist?.crew.length;
  return (
    <>
      <Log
        lines={lines}
        unit={view.clock.unit}
        preface={<Briefing view={view} />}
        actor={actorAt(view.seat)}
        showsLatest={showsLatest}
      />
      {isNarrow && (
        <button type="button" className="log-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon className="icon" /> Log
        </button>
      )}
    </>
  );
}
