import './log.css';
import type { ReactNode } from 'react';
import type { Highlight } from '../../model/events.js';
import type { Foe } from '../../model/opposition.js';
import { FACES } from '../highlights/faces.js';
import { OppositionMark } from '../map/opposition-mark.js';
import type { Entry } from './entries.js';
import { RollCard } from './roll-card.js';
import { outcomeOf } from './story-of.js';

interface ToldProps {
  readonly entry: Entry;
  /** The reader's own character. */
  readonly actor?: string;
}

/** What happened, and under it the rolls that decided it. */
export function Told({ entry: { told, rolls }, actor }: ToldProps): ReactNode {
  if (told?.speaker) return <Speech speaker={told.speaker} words={told.quote} />;
  return (
    <>
      {told && (
        <p className={`told ${told.tone ?? ''}`} data-highlight={told.highlight}>
          {told.highlight && <HighlightIcon highlight={told.highlight} />}
          <span>
            {told.scene && <span className="scene">{told.scene} </span>}
            {outcomeOf(told, actor)}
          </span>
        </p>
      )}
      {rolls.map(({ roll }, place) => roll && <RollCard key={place} roll={roll} isCompact />)}
      {told?.quote && <blockquote className="quote">{told.quote}</blockquote>}
    </>
  );
}

/** The figure that its banner had. */
function HighlightIcon({ highlight }: { highlight: Highlight }): ReactNode {
  const [, ...paths] = FACES[highlight];
  return (
    <svg className="icon" viewBox="0 0 48 48" aria-hidden="true">
      <path d={paths.join('')} />
    </svg>
  );
}

function Speech({ speaker, words }: { speaker: Foe; words?: string }): ReactNode {
  return (
    <div className="speech">
      <OppositionMark opposition={speaker} />
      <div>
        <p className="eyebrow">
          {speaker.name}
          <span className="unseen"> says:</span>
        </p>
        <blockquote>{words}</blockquote>
      </div>
    </div>
  );
}
