import type { ReactNode } from 'react';
import type { HeistView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { ClockList } from './clocks.js';
import { CrewList, placeName } from './crew-list.js';
import { TaskList } from './task-list.js';

interface HeistDossierProps {
  readonly view: View;
  readonly onOpen?: (member: string) => void;
}

export function HeistClocks({ view: { heist, tools }, send }: { view: View; send: Send }): ReactNode {
  if (!heist?.clocks.length) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Clocks</h2>
      <ClockList clocks={heist.clocks} send={tools?.effects && send} />
    </section>
  );
}

/** The crew, and what it needs of the hackers. */
export function HeistDossier({ view: { heist, debrief }, onOpen }: HeistDossierProps): ReactNode {
  if (!heist) return null;
  return (
    <>
      <CrewList heist={heist} isOver={debrief !== undefined} onOpen={onOpen} />
      {/* With no places or tasks, these would only repeat the objectives. */}
      {heist.places.length + heist.tasks.length > 0 && heist.errands.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">Needed from the network</h2>
          <ul className="small">
            {heist.errands.map((errand) => (
              <li key={errand}>{errand}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** Every task that the seat knows of, with where it is done. */
export function HeistTasks({ view: { heist, nodes } }: { view: View }): ReactNode {
  if (!heist) return null;
  const whereIs = ({ by, at }: HeistView['tasks'][number]): string =>
    by === 'crew'
      ? (placeName(heist, at) ?? 'anywhere')
      : ['hacker', nodes.find(({ id }) => id === at)?.name].filter(Boolean).join(', ');
  return <TaskList tasks={heist.tasks.map((task) => ({ ...task, note: whereIs(task) }))} />;
}
