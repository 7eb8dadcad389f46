import { compact, uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { TaskMark } from '../heist/place-card.js';
import { AssetIcon } from '../map/asset-icon.js';
import { Paged } from './paged.js';

/** The objectives in brief. Until the run is over, optional ones are only counted. */
export function Goals({ view: { objectives, debrief } }: { view: View }): ReactNode {
  if (objectives.length === 0) return null;
  const extras = objectives.filter(({ optional }) => optional);
  const isBrief = !debrief && extras.length > 1 && extras.length < objectives.length;
  const listed = isBrief ? objectives.filter(({ optional }) => !optional) : objectives;
  return (
    <section className="tv-list">
      <h2 className="eyebrow">
        Objectives {isBrief && <span>{`Extras: ${extras.filter(({ done }) => done).length} of ${extras.length}`}</span>}
      </h2>
      <Paged>
        <ul>
          {listed.map(({ text, optional, done }, place) => (
            <li key={place}>
              <TaskMark done={done} label={debrief && !done ? 'Not done' : undefined} />
              <span>
                {text} {optional && <span className="muted">(optional)</span>}
              </span>
            </li>
          ))}
        </ul>
      </Paged>
    </section>
  );
}

/** Doors and cameras are what the room acts on, and a crowded map leaves out their names. Those on the plan come first. */
export function Devices({ view: { heist, nodes } }: { view: View }): ReactNode {
  const obstacles = compact(heist?.places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy]) ?? []);
  const others = nodes.flatMap(({ assets }) => assets).filter(({ state }) => state !== undefined);
  const devices = uniqBy(
    [
      ...obstacles.map((obstacle) => ({ ...obstacle, tone: obstacle.inTheWay ? 'bad' : 'good' })),
      ...others.map((device) => ({ ...device, tone: 'accent' })),
    ],
    ({ id }) => id,
  );
  if (devices.length === 0) return null;
  return (
    <section className="tv-list tv-devices" aria-label="Devices">
      <h2 className="eyebrow">Devices</h2>
      <Paged>
        <ul>
          {devices.map(({ id, kind, name, state, tone }) => (
            <li key={id}>
              <AssetIcon kind={kind} />
              <span>{name}</span>
              <strong key={state} className={tone}>
                {state}
              </strong>
            </li>
          ))}
        </ul>
      </Paged>
    </section>
  );
}
