import './debrief.css';
import { upperFirst } from 'es-toolkit';
import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Debrief as Facts } from '../../kit/debrief.js';
import { marksOf, verdictOf } from '../../kit/verdict.js';
import type { Line } from '../../model/log.js';
import { RollCard } from '../log/roll-card.js';
import { Chips } from '../ui/facts.js';

interface DebriefProps {
  readonly debrief: Facts;
  /** The facts hold for several hackers together. */
  readonly team?: boolean;
  readonly secrets?: readonly Line[];
  readonly children?: ReactNode;
  /** Comes last, so that nothing moves as it arrives. */
  readonly review?: ReactNode;
}

/** A heist's two halves in one telling, to be read aloud. */
export function Story({ debrief: { story = [], moments } }: Pick<DebriefProps, 'debrief'>): ReactNode {
  if (!moments) return null;
  return (
    <div className="story">
      {story.length > 0 && (
        <section>
          <h3 className="eyebrow">How it went</h3>
          {story.map((part) => (
            <p key={part}>
              <span className="muted">{part.slice(0, part.indexOf(':') + 1)}</span>
              {part.slice(part.indexOf(':') + 1)}
            </p>
          ))}
        </section>
      )}
      <section>
        <h3 className="eyebrow">Each player's moment</h3>
        {moments.map(({ name, text }) => (
          <p key={name}>
            <strong className="accent">{name}</strong>
            {text.slice(name.length)}
          </p>
        ))}
      </section>
    </div>
  );
}

export function Debrief({ debrief, team, secrets, children, review }: DebriefProps): ReactNode {
  const { won, unresolved, reason, notes } = debrief;
  const [tone, Icon] = unresolved ? ['muted', CircleHelp] : won ? ['good', CircleCheck] : ['bad', CircleX];
  return (
    <div className="stack debrief">
      <div className={`debrief-head ${tone}`}>
        <h2>
          <Icon className="icon" />
          {verdictOf(debrief)}
        </h2>
        <p>{reason}</p>
        <div className="row">
          {team && <span className="muted small">As a team:</span>}
          <Chips facts={marksOf(debrief).map((mark) => ({ ...mark, label: upperFirst(mark.label) }))} />
        </div>
      </div>
      <Story debrief={debrief} />
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
      {secrets && <h3 className="eyebrow">Behind the screen</h3>}
      {secrets?.length === 0 && <p className="muted">Nothing was kept from you.</p>}
      {secrets?.map(({ roll, text, quote }, place) =>
        roll ? (
          <RollCard key={place} roll={roll} />
        ) : (
          <p key={place}>
            {text} {quote && <q>{quote}</q>}
          </p>
        ),
      )}
      {children && <div className="row small">{children}</div>}
      {review}
    </div>
  );
}
