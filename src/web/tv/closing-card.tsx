import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Debrief } from '../../kit/debrief.js';
import { marksOf, verdictOf } from '../../kit/verdict.js';
import type { Line } from '../../model/log.js';
import type { View } from '../../views/view.js';
import { TaskMark } from '../heist/place-card.js';
import { Chips } from '../ui/facts.js';
import { Paged } from './paged.js';

interface ClosingCardProps {
  readonly view: View;
  readonly debrief: Debrief;
  readonly adversary: ReactNode;
  readonly lines: ReactNode;
}

/** The verdict stands still, and the credits turn their pages beside it. */
export function ClosingCard({ view: { objectives, secrets }, debrief, adversary, lines }: ClosingCardProps): ReactNode {
  const { moments = [], story = [], notes } = debrief;
  return (
    <main className="tv-closing">
      <div className="tv-pitch">
        <Verdict debrief={debrief} />
        {lines}
        {adversary}
      </div>
      <section className="tv-credits" aria-label="The debrief">
        {/* Released secrets start it again, since they come first. */}
        <Paged key={String(Boolean(secrets))}>
          {secrets && <Part title="Behind the screen" items={secretTexts(secrets)} />}
          <Part
            title="Each player's moment"
            items={moments.map(({ name, text }) => (
              <>
                <strong className="accent">{name}</strong>
                {text.slice(name.length)}
              </>
            ))}
          />
          <Part
            title="Objectives"
            items={objectives.map(({ text, optional, done }) => (
              <>
                <TaskMark done={done} label={done ? 'Done' : 'Not done'} /> {text}{' '}
                {optional && <span className="muted">(optional)</span>}
              </>
            ))}
          />
          <Part title="What it leaves behind" items={notes} />
          <Part title="How it went" items={story} />
        </Paged>
      </section>
    </main>
  );
}

export function Verdict({ debrief }: { debrief: Debrief }): ReactNode {
  return (
    <div className="tv-verdict">
      <h2 className={`tv-headline heading ${debrief.won ? 'good' : 'bad'}`} data-long={debrief.unresolved}>
        {verdictOf(debrief)}
      </h2>
      <p className="tv-hook tv-clamped">{debrief.reason}</p>
      <div className="row">
        <Chips facts={marksOf(debrief).map((mark) => ({ ...mark, label: upperFirst(mark.label) }))} />
      </div>
    </div>
  );
}

function Part({ title, items }: { title: string; items: readonly ReactNode[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <section>
      <h3 className="eyebrow">{title}</h3>
      {items.map((item, place) => (
        <p key={place}>{item}</p>
      ))}
    </section>
  );
}

function secretTexts(secrets: readonly Line[]): string[] {
  if (secrets.length === 0) return ['Nothing was kept from you.'];
  return secrets.map(({ roll, text, quote }) =>
    roll ? `${roll.label}: ${roll.verdict}` : quote ? `${text} “${quote}”` : text,
  );
}
