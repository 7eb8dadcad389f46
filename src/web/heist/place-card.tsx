import './plan.css';
import { clamp, compact, sumBy } from 'es-toolkit';
import { Cctv, CctvOff, Circle, CircleCheck, EyeOff, Lock, LockOpen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ObstacleView } from '../../views/heist-view.js';
import type { CardSizes, Detail } from '../map/fit.js';
import { nameSize } from '../map/name-size.js';
import type { Box } from '../map/wires.js';
import type { PlanPlace, PlanTask } from './plan-places.js';

// The layout needs each card's size beforehand, so these numbers match plan.css.
const ROW = 20;
const PADDING = 14;
const GATES_PADDING = 5;
const MOST_TASKS = 3;

const LETTER = 8.6;
const SMALL_LETTER = 6.4;
const TOKEN_PADDING = 15;

/** A device on the way into a place. */
interface Gate extends ObstacleView {
  readonly icon: LucideIcon;
  readonly meaning: string;
}

export function gatesOf({ barredBy: bar, watchedBy: watcher }: PlanPlace): Gate[] {
  return compact([
    bar && { ...bar, icon: bar.inTheWay ? Lock : LockOpen, meaning: bar.inTheWay ? 'Barred by' : 'Not barred by' },
    watcher && {
      ...watcher,
      icon: watcher.inTheWay ? Cctv : CctvOff,
      meaning: watcher.inTheWay ? 'Watched by' : 'Not watched by',
    },
  ]);
}

/** Each card keeps a row for people, so that the plan holds still as they move. */
export const PLACE_SIZES: CardSizes<PlanPlace> = {
  least(place) {
    const { width, height } = nameSize(place);
    return { width: Math.max(width, 64), height: height + ROW - 4 };
  },
  brief(place) {
    const marks = (place.tasks.length > 0 ? 32 : 0) + (place.undiscovered ? 19 : 0);
    const states = gatesOf(place).map(({ state }) => 19 + state.length * SMALL_LETTER);
    return {
      width: clamp(Math.round(22 + Math.max(place.name.length * LETTER + marks, ...states)), 84, 190),
      height: heightOf(place, 0),
    };
  },
  full(place) {
    const gates = gatesOf(place).map(({ name, state }) => name.length + state.length + 4);
    const letters = Math.max(place.name.length * 1.2, ...gates, ...place.tasks.map(({ name }) => name.length));
    return {
      width: clamp(Math.round(42 + letters * SMALL_LETTER), 140, 260),
      height: heightOf(place, Math.min(place.tasks.length, MOST_TASKS)),
    };
  },
};

function heightOf(place: PlanPlace, tasks: number): number {
  const gates = gatesOf(place).length;
  return PADDING + ROW * (2 + gates + tasks) + (gates > 0 ? GATES_PADDING : 0);
}

interface PlaceCardProps {
  readonly place: PlanPlace;
  readonly box: Box;
  readonly detail?: Detail;
  /** Without it the card only shows. */
  readonly onOpen?: () => void;
}

export function PlaceCard({ place, box, detail = 'full', onOpen }: PlaceCardProps): ReactNode {
  const { name, people, undiscovered } = place;
  const Card = onOpen ? 'button' : 'div';
  return (
    <Card
      type={onOpen && 'button'}
      className="node place"
      style={box}
      title={name}
      data-occupied={people.length > 0}
      data-undiscovered={undiscovered}
      onClick={onOpen}
    >
      {detail === 'least' ? (
        <NameAndMarks place={place} width={box.width} />
      ) : (
        <Rows place={place} width={box.width} brief={detail === 'brief'} />
      )}
    </Card>
  );
}

function NameAndMarks({ place, width }: { place: PlanPlace; width: number }): ReactNode {
  const { name, people, tasks, undiscovered } = place;
  return (
    <>
      <b className="node-name">{name}</b>
      <People people={people} room={width - 12} />
      <span className="node-marks">
        {undiscovered && <EyeOff className="icon" role="img" aria-label="Not yet discovered" />}
        {gatesOf(place).map(({ icon: Icon, meaning, name: device, inTheWay }) => (
          <Icon
            key={meaning}
            className={`icon ${inTheWay ? 'bad' : 'good'}`}
            role="img"
            aria-label={`${meaning} ${device}`}
          />
        ))}
        {tasks.length > 0 && <TaskCount tasks={tasks} />}
      </span>
    </>
  );
}

/** When `brief`, it leaves out the names of devices and tasks. */
function Rows({ place, width, brief }: { place: PlanPlace; width: number; brief: boolean }): ReactNode {
  const { name, people, tasks, undiscovered } = place;
  const gates = gatesOf(place);
  return (
    <>
      <span className="node-row">
        <strong>{name}</strong>
        {undiscovered && <EyeOff className="icon" role="img" aria-label="Not yet discovered" />}
        {brief && tasks.length > 0 && <TaskCount tasks={tasks} />}
      </span>
      {!brief && <Tasks tasks={tasks} />}
      <People people={people} room={width - 22} />
      {gates.length > 0 && (
        <span className="place-gates">
          {gates.map(({ icon: Icon, meaning, name: device, state, inTheWay }) => (
            <span key={meaning} className={`node-row ${inTheWay ? 'bad' : 'good'}`}>
              <Icon className="icon" role="img" aria-label={brief ? `${meaning} ${device}` : meaning} />
              {!brief && <span className="place-device">{device}</span>}
              <span className={brief ? undefined : 'node-state'}>{state}</span>
            </span>
          ))}
        </span>
      )}
    </>
  );
}

/** Names shrink to their first letters where they would not all fit. */
function People({ people, room }: { people: PlanPlace['people']; room: number }): ReactNode {
  const fits = (letters: number): boolean =>
    sumBy(people, ({ name }) => Math.min(name.length, letters) * SMALL_LETTER + TOKEN_PADDING) <= room;
  const letters = [Infinity, 3, 2].find(fits) ?? 1;
  return (
    <span className="place-people">
      {people.map(({ name, you }) => (
        <b key={name} role="img" aria-label={you ? `${name} (you)` : name} data-you={you}>
          {[...name].slice(0, letters).join('')}
        </b>
      ))}
    </span>
  );
}

function TaskCount({ tasks }: { tasks: readonly PlanTask[] }): ReactNode {
  const left = tasks.filter(({ done }) => !done).length;
  return (
    <span className="place-count muted">
      <TaskMark done={left === 0} label={left === 0 ? 'Tasks done' : 'Tasks to do:'} />
      {left > 0 && left}
    </span>
  );
}

function Tasks({ tasks }: { tasks: readonly PlanTask[] }): ReactNode {
  const shown =
    tasks.length > MOST_TASKS
      ? tasks.toSorted((one, other) => Number(one.done ?? 0) - Number(other.done ?? 0)).slice(0, MOST_TASKS - 1)
      : tasks;
  return (
    <>
      {shown.map(({ name, done, undiscovered }) => (
        <span key={name} className="node-row" data-undiscovered={undiscovered}>
          <TaskMark done={done} />
          <span>{name}</span>
        </span>
      ))}
      {shown.length < tasks.length && <span className="node-row muted">and {tasks.length - shown.length} more</span>}
    </>
  );
}

export function TaskMark({ done, label = done ? 'Done' : 'To do' }: { done?: boolean; label?: string }): ReactNode {
  const Icon = done ? CircleCheck : Circle;
  return <Icon className={`icon ${done ? 'good' : 'muted'}`} role="img" aria-label={label} />;
}
