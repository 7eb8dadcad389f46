import { Users } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Shape } from '../../kit/shapes.js';
import { hasHeist, startingHeist } from '../../prep/editing/heist-edits.js';
import { writtenAt, writtenList } from '../../prep/editing/written.js';
import { entryFor } from '../../prep/import/crew-member.js';
import { FromCharacter } from '../sheet/from-character.js';
import { useEditor } from './editor-context.js';
import { ProblemsAt } from './problems.js';
import { Field } from './schema-form.js';
import { useSeeking } from './seeking.js';

const LISTS = ['crew', 'tasks', 'clocks', 'beats'];

/** All of a heist but its places, which stand on the map. */
export function HeistPanel(): ReactNode {
  const { data, shape } = useEditor();
  return (
    <div className="fields">
      <ProblemsAt path={['places']} exactly />
      {hasHeist(data) ? (
        LISTS.map((key) => (
          <Fragment key={key}>
            <Field shape={shape.properties?.[key] as Shape} path={[key]} />
            {key === 'crew' && <ImportedMember />}
          </Fragment>
        ))
      ) : (
        <Invitation />
      )}
    </div>
  );
}

function ImportedMember(): ReactNode {
  const { rules, data, edit } = useEditor();
  const path = ['crew', writtenList(writtenAt(data, ['crew'])).length];
  return <FromCharacter ruleset={rules.id} onRead={(values) => edit([{ path, value: entryFor(values) }])} />;
}

function Invitation(): ReactNode {
  const { things, edit } = useEditor();
  const { seek } = useSeeking();
  const start = (): void => {
    edit(startingHeist(things));
    seek(['crew', 0]);
  };
  const addClock = (): void => {
    edit([{ path: ['clocks'], value: [{ name: 'Clock 1' }] }]);
    seek(['clocks', 0]);
  };
  return (
    <>
      <p>
        In a heist the other players are in the building while the hacker is in its network. You give them places to get
        into, tasks to do there, and clocks and twists to hurry them.
      </p>
      <button type="button" className="button primary" onClick={start}>
        <Users className="icon" /> Start a heist
      </button>
      <button type="button" className="button quiet small" onClick={addClock}>
        Only a clock and its twists, with no crew
      </button>
    </>
  );
}
