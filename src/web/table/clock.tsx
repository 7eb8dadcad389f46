import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { awaitedText } from '../../views/waiting.js';
import { Warnings } from '../highlights/danger.js';

export function Clock({ view }: { view: View }): ReactNode {
  const { unit, now, deadline, note } = view.clock;
  const pressing = deadline !== undefined && !view.debrief && deadline - now < 2;
  // A missed deadline ends the run as the next round begins, and that round is never played.
  const shown = view.debrief && deadline !== undefined && now === deadline + 1 && !view.debrief.won ? deadline : now;
  return (
    <p className="clock">
      <span>
        <span className={pressing ? 'bad' : undefined}>
          {unit} {shown}
          {deadline !== undefined && shown <= deadline && ` of ${deadline}`}
          {' · '}
        </span>
        <span className={view.awaiting?.you ? 'accent' : undefined}>{whoseTurn(view)}</span>
        {view.campaign && ` · ${view.campaign.date}`}
        {note && !view.debrief && ` · ${note}`}
      </span>
      <Warnings view={view} />
    </p>
  );
}

function whoseTurn(view: View): string {
  const { awaiting, seat, hackers, heist } = view;
  if (!awaiting) return 'over';
  if (heist?.crew.some(({ seated }) => seated)) return `waiting for ${awaitedText(view, 3)}`;
  if (!hackers.some(({ name }) => name === awaiting.name)) return awaiting.you ? 'your call' : "the GM's call";
  return awaiting.you && seat !== 'gm' ? 'your turn' : `${awaiting.name}'s turn`;
}
