import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Position } from '../../forecast/tally.js';
import { checked } from '../../model/problems.js';
import type { Draft, Scenario } from '../../model/scenario.js';
import { percent } from '../../model/words.js';
import { bandAround, difficultyOf } from '../../prep/difficulty.js';
import { targetField } from '../../prep/generator/generate.js';
import type { Aim } from '../../prep/tuning/aim.js';
import { editsFor } from '../../prep/tuning/difficulty-scale.js';
import { type Tuning, tune } from '../../prep/tuning/tune.js';
import { tuningText } from '../../prep/tuning/tuning-text.js';
import { ForecastPanel } from '../forecast/forecast-panel.js';
import { useForecast } from '../forecast/use-forecast.js';
import { TaskProgress } from '../ui/task-progress.js';
import { useTask } from '../ui/use-task.js';
import { useEditor } from './editor-context.js';

const LIVE_RUNS = 1000;

/** The workers stay idle while edits come quickly, which leaves the processor to the editor. */
const PAUSE_MS = 300;

/** Moving a node on the map is no reason to play the runs again. */
function usePosition(scenario: Scenario): Position {
  const json = useMemo(
    () => JSON.stringify(scenario, (key, value) => (key === 'position' ? undefined : value)),
    [scenario],
  );
  return useMemo(() => ({ scenario: JSON.parse(json) }), [json]);
}

export function LiveChance({ scenario, onClick }: { scenario: Scenario; onClick(): void }): ReactNode {
  const { forecast, busy } = useForecast(usePosition(scenario), LIVE_RUNS, PAUSE_MS);
  return (
    <button type="button" className="button" aria-busy={busy} onClick={onClick}>
      Won{' '}
      <strong className={busy ? 'number muted' : 'number accent'}>
        {forecast ? percent(forecast.won.probability) : '…'}
      </strong>
    </button>
  );
}

interface Proposal {
  readonly tuning: Tuning;
  readonly aim: Aim;
  /** It holds only until the next edit. */
  readonly from: Position;
}

export function TuningPanel({ scenario }: { scenario: Scenario }): ReactNode {
  const { rules, data, edit } = useEditor();
  const position = usePosition(scenario);
  const [target, setTarget] = useState('70');
  const [isRace, setRace] = useState(false);
  const task = useTask<Proposal>();
  const proposal = task.result?.from === position ? task.result : undefined;

  const propose = (): void =>
    task.start(async (options) => {
      const band = bandAround(checked(targetField, target, 'The chance'));
      const aim: Aim = { ...band, timing: isRace ? 'race' : 'written' };
      // The scenario has the shared catalogs' entries and the picked hackers, so the tuner needs no library.
      const draft = { ...(data as Draft), catalogs: undefined, catalog: scenario.catalog, hackers: scenario.hackers };
      return { aim, from: position, tuning: await tune(rules, { draft, scenario }, aim, options) };
    });
  const accept = ({ changes, won }: Tuning): void => {
    const label = scenario.difficulty ? [{ path: ['difficulty'], value: difficultyOf(won.probability) }] : [];
    edit([...editsFor(changes), ...label]);
    task.drop();
  };

  return (
    <div className="stack">
      {scenario.objectives.length > 0 && (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            propose();
          }}
        >
          <label>
            Chance of winning{' '}
            <input
              type="text"
              inputMode="numeric"
              size={3}
              value={target}
              onChange={(event) => setTarget(event.target.value)}
            />{' '}
            %
          </label>
          <label className="switch">
            <input type="checkbox" checked={isRace} onChange={(event) => setRace(event.target.checked)} />A race against
            time
          </label>
          <button type="submit" className="button" disabled={task.progress !== undefined}>
            <SlidersHorizontal className="icon" /> Tune
          </button>
        </form>
      )}
      <TaskProgress task={task} />
      {proposal && (
        <ProposedChanges proposal={proposal} onAccept={() => accept(proposal.tuning)} onDecline={task.drop} />
      )}
      <ForecastPanel position={position} />
    </div>
  );
}

function ProposedChanges({
  proposal: { tuning, aim },
  onAccept,
  onDecline,
}: {
  proposal: Proposal;
  onAccept(): void;
  onDecline(): void;
}): ReactNode {
  const { changes } = tuning;
  return (
    <section className="stack proposal" aria-label="Proposed changes">
      {changes.length === 0 && <p>Nothing needs to change.</p>}
      <dl>
        {changes.map(({ label, from, to }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <span className="muted">{from.shown} →</span> {to.shown}
            </dd>
          </div>
        ))}
      </dl>
      <p className={tuning.reached ? 'muted small' : 'bad small'}>{tuningText(tuning, aim)}</p>
      {changes.length > 0 && (
        <div className="row">
          <button type="button" className="button primary" onClick={onAccept}>
            Accept
          </button>
          <button type="button" className="button" onClick={onDecline}>
            Leave it
          </button>
        </div>
      )}
    </section>
  );
}
