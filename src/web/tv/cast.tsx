import { Bot, Check, LogOut, type LucideIcon, Play, Repeat, Terminal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { awaitedNames } from '../../views/waiting.js';
import { placeName } from '../heist/crew-list.js';
import { Vitals } from '../table/hacker.js';

/** With more players than this, there is room only for names. */
const MOST_IN_FULL = 5;

const STANDINGS = {
  due: [Play, 'To move'],
  hacking: [Terminal, 'Hacker'],
  out: [LogOut, 'Out of the run'],
  autopilot: [Bot, 'On autopilot'],
  busy: [Repeat, 'Busy'],
  done: [Check, 'Has chosen'],
} satisfies Record<string, [LucideIcon, string]>;

interface Player {
  readonly name: string;
  readonly standing: keyof typeof STANDINGS;
  readonly detail: ReactNode;
  readonly isHacker?: boolean;
}

/** Everyone who plays, with those whom the run waits for lit. */
export function Cast({ view }: { view: View }): ReactNode {
  const players = playersOf(view);
  const isCrowd = players.length > MOST_IN_FULL;
  const awaited = awaitedNames(view);
  return (
    <ul className="tv-cast" aria-label="Players" data-crowd={isCrowd}>
      {players.map(({ name, standing, detail, isHacker }) => {
        const shown = awaited.includes(name) ? 'due' : standing;
        const [Icon, label] = STANDINGS[shown];
        return (
          <li key={name} data-standing={shown} data-hacker={isHacker}>
            <strong>
              <Icon className="icon" role="img" aria-label={label} />
              <span>{name}</span>
            </strong>
            {!isCrowd && <div className="tv-vitals">{detail}</div>}
          </li>
        );
      })}
    </ul>
  );
}

function playersOf({ hackers, heist }: View): Player[] {
  const inside = hackers.map(
    (hacker): Player => ({
      name: hacker.name,
      standing: hacker.exit ? 'out' : 'hacking',
      detail: hacker.exit ? <span>{hacker.exit}</span> : <Vitals hacker={hacker} />,
      isHacker: true,
    }),
  );
  const onSite = heist?.crew.map(
    ({ name, seated, status, at }): Player => ({
      name,
      standing: !seated ? 'autopilot' : status === 'busy' ? 'busy' : 'done',
      detail: <span>{placeName(heist, at)}</span>,
    }),
  );
  return [...inside, ...(onSite ?? [])];
}
