import type { ReactNode } from 'react';
import { listed } from '../../model/words.js';
import { Sheet } from '../ui/sheet.js';
import { gatesOf } from './place-card.js';
import type { PlanPlace } from './plan-places.js';
import { TaskList } from './task-list.js';

interface PlaceSheetProps {
  readonly place: PlanPlace;
  readonly places: readonly PlanPlace[];
  readonly onClose: () => void;
}

export function PlaceSheet({ place, places, onClose }: PlaceSheetProps): ReactNode {
  const { id, name, description, from, people, tasks, undiscovered } = place;
  const names = (named: readonly { readonly name: string }[]): string => listed(named.map((one) => one.name));
  const outer = places.filter((other) => from.includes(other.id));
  const inner = places.filter((other) => other.from.includes(id));
  return (
    <Sheet title={name} onClose={onClose}>
      {undiscovered && <p className="muted">The players do not know of this place yet.</p>}
      {description && <p className="quote">{description}</p>}
      {people.length > 0 && <p>Here now: {names(people)}.</p>}
      {outer.length > 0 && <p>Entered from {names(outer)}.</p>}
      {gatesOf(place).map(({ icon: Icon, meaning, name: device, state, inTheWay }) => (
        <p key={meaning} className={`marked ${inTheWay ? 'bad' : 'good'}`}>
          <Icon className="icon" /> {inTheWay ? `${meaning} ${device}, which is ${state}.` : `${device} is ${state}.`}
        </p>
      ))}
      {inner.length > 0 && <p>Leads on to {names(inner)}.</p>}
      <TaskList tasks={tasks} />
    </Sheet>
  );
}
