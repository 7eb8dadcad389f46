import { Pencil, Play, RefreshCw, Sparkles } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { RuleSets } from '../../kit/rule-sets.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { linksOf } from '../../model/network.js';
import { DIFFICULTIES } from '../../model/scenario.js';
import { titled } from '../../model/words.js';
import { BANDS } from '../../prep/difficulty.js';
import { type Brief, briefFrom, type Generated, generate } from '../../prep/generate.js';
import { loadHacker } from '../../prep/hacker-file.js';
import { SIZES } from '../../prep/layout.js';
import { loadScenario } from '../../prep/scenario-file.js';
import { SITES } from '../../prep/sites/index.js';
import type { Effort } from '../../prep/tune.js';
import { tuningText } from '../../prep/tuning-text.js';
import type { LibraryCard } from '../../table/protocol.js';
import { fetchFile } from '../api.js';
import { NodeSketch } from '../map/node-sketch.js';
import { useRuleSets } from '../rule-sets.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { TaskProgress } from '../ui/task-progress.js';
import { hued } from '../ui/theme.js';
import { useTask } from '../ui/use-task.js';

interface GeneratorProps {
  readonly secret: string;
  /** The library's, the latest edited first. */
  readonly hackers: readonly LibraryCard[];
  onPlay(text: string): void;
  onClose(): void;
}

const ANY = '';

/** A group plays one game, so the last one chosen is offered first. */
const LAST_RULE_SET = 'paydata.ruleset';

const DIFFICULTY_OPTIONS = DIFFICULTIES.map((id) => ({
  id,
  label: `${titled(id)} ${Math.round(100 * BANDS[id].low)}–${Math.round(100 * BANDS[id].high)}%`,
}));

export function GeneratorSheet({
  secret,
  hackers,
  onPlay,
  onEdit,
  onClose,
}: GeneratorProps & { onEdit(text: string): void }): ReactNode {
  const ruleSets = useRuleSets();
  const task = useTask<Generated>();
  const [wishes, setWishes] = useState({
    ruleset: (ruleSets.find(({ id }) => id === localStorage.getItem(LAST_RULE_SET)) ?? ruleSets[0])?.id ?? ANY,
    site: ANY,
    size: 'small',
    difficulty: 'standard',
    target: ANY,
    seed: ANY,
  });
  const [chosen, setChosen] = useState<string>();
  const able = hackers.filter(({ ruleset }) => ruleset.id === wishes.ruleset);
  const hacker = chosen === ANY ? ANY : ((able.find(({ id }) => id === chosen) ?? able[0])?.id ?? ANY);
  const wish =
    (key: keyof typeof wishes) =>
    (value: string): void =>
      setWishes({ ...wishes, [key]: value });
  const make = (more = {}): void => {
    localStorage.setItem(LAST_RULE_SET, wishes.ruleset);
    const given = Object.entries({ ...wishes, ...more }).filter(([, value]) => value.trim() !== ANY);
    task.start((effort) => generateFor(ruleSets, secret, Object.fromEntries(given), hacker, effort));
  };
  const { result } = task;

  return (
    <Sheet title="Generate a network" onClose={onClose}>
      <div className="stack hued" style={hued(rulesOf(ruleSets, wishes).hue)}>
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
              picked={wishes.ruleset}
              onPick={wish('ruleset')}
            />
            <Picks
              label="Site"
              options={[{ id: ANY, label: 'Any' }, ...SITES]}
              picked={wishes.site}
              onPick={wish('site')}
            />
            <Picks
              label="Size"
              options={SIZES.map((id) => ({ id, label: id === 'single' ? 'One node' : titled(id) }))}
              picked={wishes.size}
              onPick={wish('size')}
            />
            <Picks
              label="Chance of winning"
              options={DIFFICULTY_OPTIONS}
              picked={wishes.target ? ANY : wishes.difficulty}
              onPick={(difficulty) => setWishes({ ...wishes, difficulty, target: ANY })}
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
                    value={wishes.target}
                    onChange={({ target }) => wish('target')(target.value)}
                  />
                </label>
                <label>
                  Seed{' '}
                  <input
                    type="text"
                    size={10}
                    value={wishes.seed}
                    onChange={({ target }) => wish('seed')(target.value)}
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
  const { title, hook, nodes } = loadScenario(ruleSets, text).scenario;
  return (
    <>
      <h3>{title}</h3>
      <p>{hook}</p>
      <NodeSketch nodes={nodes} links={linksOf(nodes)} label={`Nodes: ${nodes.map(({ name }) => name).join(', ')}`} />
      <p className={tuning.reached ? 'muted small' : 'bad'} role="status">
        {tuningText(tuning, aim)}
      </p>
    </>
  );
}

export type QuickJob = Pick<Brief, 'ruleset' | 'device'>;

/** Makes a single node for the game's latest hacker, and goes straight to the table. */
export function QuickJobSheet({
  job,
  secret,
  hackers,
  onPlay,
  onClose,
}: GeneratorProps & { job: QuickJob }): ReactNode {
  const ruleSets = useRuleSets();
  const task = useTask<void>();
  const hacker = hackers.find(({ ruleset }) => ruleset.id === job.ruleset);
  const begin = useEffectEvent(() =>
    task.start(async (effort) =>
      onPlay((await generateFor(ruleSets, secret, { ...job, size: 'single' }, hacker?.id, effort)).text),
    ),
  );
  useEffect(() => begin(), []);
  return (
    <Sheet title={`A ${job.device}, for ${hacker?.title ?? 'a stock hacker'}`} onClose={onClose}>
      <TaskProgress task={{ ...task, drop: onClose }} />
    </Sheet>
  );
}

async function generateFor(
  ruleSets: RuleSets,
  secret: string,
  wishes: object,
  hacker: string | undefined,
  effort: Effort,
): Promise<Generated> {
  const brief = briefFrom(ruleSets, wishes);
  return generate(
    ruleSets,
    brief,
    hacker ? loadHacker(ruleSets, (await fetchFile(secret, hacker)).text, 'the hacker') : undefined,
    effort,
  );
}
