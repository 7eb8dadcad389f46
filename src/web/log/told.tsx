import './log.css';
import type { ReactNode } from 'react';
import type { Foe } from '../../model/opposition.js';
import { OppositionMark } from '../map/opposition-mark.js';
import type { Entry } from './entries.js';
import { HIGHLIGHT_ICONS } from './highlight-icons.js';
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
  const Icon = told?.highlight && HIGHLIGHT_ICONS[told.highlight];
  return (
    <>
      {told && (
        <p className={`told ${told.tone ?? ''}`} data-highlight={told.highlight}>
          {Icon && <Icon className="icon" />}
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
