import { range } from 'es-toolkit';
import { Pencil, Play, RefreshCw, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import { heistIn } from '../../model/heist.js';
import { LIMITS } from '../../model/limits.js';
import { linksOf } from '../../model/network.js';
import { DIFFICULTIES } from '../../model/scenario.js';
import { listed, titled } from '../../model/words.js';
import { BANDS } from '../../prep/difficulty.js';
import type { Generated } from '../../prep/generator/generate.js';
import { SIZES } from '../../prep/generator/layout.js';
import { SITES } from '../../prep/generator/sites/index.js';
import { loadScenario } from '../../prep/scenario-file.js';
import { tuningText } from '../../prep/tuning/tuning-text.js';
import { useGm } from '../api.js';
import { NodeSketch } from '../map/node-sketch.js';
import { useRuleSets } from '../rule-sets.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { TaskProgress } from '../ui/task-progress.js';
import { hued } from '../ui/theme.js';
import { useTask } from '../ui/use-task.js';
import { type GeneratorProps, generateFor } from './generating.js';

const ANY = '';

/** A group plays one game, so the last one chosen is offered first. */
const LAST_RULE_SET = 'paydata.ruleset';

const DIFFICULTY_OPTIONS = DIFFICULTIES.map((id) => ({
  id,
  label: `${titled(id)} ${Math.round(100 * BANDS[id].low)}–${Math.round(100 * BANDS[id].high)}%`,
}));

const CREW_OPTIONS = [
  { id: ANY, label: 'None' },
  ...range(1, LIMITS.crew + 1).map((count) => ({ id: String(count), label: String(count) })),
];

export function GeneratorSheet({
  hackers,
  onPlay,
  onEdit,
  onClose,
}: GeneratorProps & { onEdit(text: string): void }): ReactNode {
  const ruleSets = useRuleSets();
  const gm = useGm();
  const task = useTask<Generated>();
  const [choices, setWishes] = useState({
    ruleset: (ruleSets.find(({ id }) => id === localStorage.getItem(LAST_RULE_SET)) ?? ruleSets[0])?.id ?? ANY,
    site: ANY,
    size: 'small',
    crew: ANY,
    difficulty: 'standard',
    target: ANY,
    seed: ANY,
  });
  const [chosen, setChosen] = useState<string>();
  const able = hackers.filter(({ ruleset }) => ruleset.id === choices.ruleset);
  const hacker = chosen === ANY ? ANY : ((able.find(({ id }) => id === chosen) ?? able[0])?.id ?? ANY);
  const sizes = SIZES.filter((size) => size !== 'single' || choices.crew === ANY);
  const chooseCrew = (crew: string): void =>
    setWishes({ ...choices, crew, size: crew !== ANY && choices.size === 'single' ? 'small' : choices.size });
  const choose =
    (key: keyof typeof choices) =>
    (value: string): void =>
      setWishes({ ...choices, [key]: value });
  const make = (more = {}): void => {
    localStorage.setItem(LAST_RULE_SET, choices.ruleset);
    const given = Object.entries({ ...choices, ...more }).filter(([, value]) => value.trim() !== ANY);
    task.start((tuningOptions) => generateFor(ruleSets, gm, Object.fromEntries(given), hacker, tuningOptions));
  };
  const { result } = task;

  return (
    <Sheet title="Generate a network" onClose={onClose}>
      <div className="stack hued" style={hued(rulesOf(ruleSets, choices).hue)}>
        {result ? (
          <>
            <Outcome generated={result} />
            <div className="row sheet-foot">
              <button type="button" className="button quiet" onClick={task.drop}>
                Back
              </button>
              <button type="button" className="button" onClick={() => make({ seed: ANY })}>
                <RefreshCw className="icon" /> Another
              </button>
              <button type="button" className="button" onClick={() => onEdit(result.text)}>
                <Pencil className="icon" /> Edit
              </button>
              <button type="button" className="button primary" onClick={() => onPlay(result.text)}>
                <Play className="icon" /> Play
              </button>
            </div>
          </>
        ) : (
          <>
            <Picks
              label="Rule set"
              options={ruleSets.map(({ id, name }) => ({ id, label: name }))}
              picked={choices.ruleset}
              onPick={choose('ruleset')}
            />
            <Picks
              label="Site"
              options={[{ id: ANY, label: 'Any' }, ...SITES]}
              picked={choices.site}
              onPick={choose('site')}
            />
            <Picks
              label="Size"
              options={sizes.map((id) => ({ id, label: id === 'single' ? 'One node' : titled(id) }))}
              picked={choices.size}
              onPick={choose('size')}
            />
            <Picks label="Crew, for a heist" options={CREW_OPTIONS} picked={choices.crew} onPick={chooseCrew} />
            <Picks
              label="Chance of winning"
              options={DIFFICULTY_OPTIONS}
              picked={choices.target ? ANY : choices.difficulty}
              onPick={(difficulty) => setWishes({ ...choices, difficulty, target: ANY })}
            />
            <Picks
              label="Hacker"
              options={[...able.map(({ id, title }) => ({ id, label: title })), { id: ANY, label: 'A stock hacker' }]}
              picked={hacker}
              onPick={setChosen}
            />
            <details>
              <summary className="muted small">An exact chance, or a seed</summary>
              <div className="row small">
                <label>
                  Chance, in percent{' '}
                  <input
                    type="text"
                    inputMode="numeric"
                    size={3}
                    value={choices.target}
                    onChange={({ target }) => choose('target')(target.value)}
                  />
                </label>
                <label>
                  Seed{' '}
                  <input
                    type="text"
                    size={10}
                    value={choices.seed}
                    onChange={({ target }) => choose('seed')(target.value)}
                  />
                </label>
              </div>
            </details>
            <div className="stack sheet-foot">
              <TaskProgress task={task} />
              {task.progress === undefined && (
                <button type="button" className="button primary" onClick={() => make()}>
                  <Sparkles className="icon" /> Generate
                </button>
              )}
            </div>
          </>
        )}
      </div>
    </Sheet>
  );
}

function Outcome({ generated: { text, tuning, aim } }: { generated: Generated }): ReactNode {
  const ruleSets = useRuleSets();
  const { scenario } = loadScenario(ruleSets, text);
  const { title, hook, nodes } = scenario;
  const { crew, places } = heistIn(scenario);
  return (
    <>
      <h3>{title}</h3>
      <p>{hook}</p>
      <NodeSketch nodes={nodes} links={linksOf(nodes)} label={`Nodes: ${nodes.map(({ name }) => name).join(', ')}`} />
      {crew.length > 0 && (
        <p>
          <b>Crew:</b> {listed(crew.map(({ name }) => name))}. <b>Places:</b> {listed(places.map(({ name }) => name))}.
        </p>
      )}
      <p className={tuning.reached ? 'muted small' : 'bad'} role="status">
        {tuningText(tuning, aim)}
      </p>
    </>
  );
}
