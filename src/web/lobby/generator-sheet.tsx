import { range } from 'es-toolkit';
import { Pencil, Play, RefreshCw, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import { LIMITS } from '../../model/limits.js';
import { DIFFICULTIES } from '../../model/scenario.js';
import { titled } from '../../model/words.js';
import { BANDS } from '../../prep/difficulty.js';
import { SIZES } from '../../prep/generator/layout.js';
import { PARTS, type Part, seedOf } from '../../prep/generator/seeds.js';
import type { LibraryCard } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { useRuleSets } from '../rule-sets.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { TaskProgress } from '../ui/task-progress.js';
import { hued } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { useTask } from '../ui/use-task.js';
import { GeneratedJob } from './generated-job.js';
import { type GeneratorProps, type GeneratorResult, generateFor, LAST_RULE_SET, shippedSites } from './generating.js';

const ANY = '';

const DIFFICULTY_OPTIONS = DIFFICULTIES.map((id) => ({
  id,
  label: `${titled(id)} ${Math.round(100 * BANDS[id].low)}–${Math.round(100 * BANDS[id].high)}%`,
}));

const CREW_OPTIONS = [
  { id: ANY, label: 'None' },
  ...range(1, LIMITS.crew + 1).map((count) => ({ id: String(count), label: String(count) })),
];

interface SheetProps extends GeneratorProps {
  /** The library's. */
  readonly sites: readonly LibraryCard[];
  readonly firstSite?: string;
  onEdit(job: GeneratorResult): void;
}

export function GeneratorSheet({ hackers, sites, firstSite = ANY, onPlay, onEdit, onClose }: SheetProps): ReactNode {
  const ruleSets = useRuleSets();
  const gm = useGm();
  const task = useTask<void>();
  const { value: shipped = [] } = useLoaded(shippedSites);
  // It outlasts its task, so that it stays in sight through a reroll.
  const [result, setResult] = useState<GeneratorResult>();
  const [locked, setLocked] = useState<readonly Part[]>([]);
  const [choices, setWishes] = useState({
    ruleset: (ruleSets.find(({ id }) => id === localStorage.getItem(LAST_RULE_SET)) ?? ruleSets[0])?.id ?? ANY,
    site: firstSite,
    size: 'small',
    crew: ANY,
    difficulty: 'standard',
    target: ANY,
    race: ANY,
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
  const make = (more = {}, keep: readonly string[] = []): void => {
    localStorage.setItem(LAST_RULE_SET, choices.ruleset);
    const given = Object.entries({ ...choices, ...more }).filter(([, value]) => value.trim() !== ANY);
    const ownSite = sites.find(({ id }) => id === choices.site);
    task.start(async (tuningOptions) => {
      const request = { choices: { ...Object.fromEntries(given), keep }, hacker, ownSite };
      const made = await generateFor(ruleSets, gm, request, tuningOptions);
      if (!tuningOptions.signal?.aborted) setResult(made);
    });
  };
  const reroll = ({ options }: GeneratorResult): void =>
    make(
      { seed: ANY, ...(locked.length > 0 && { site: options.site.id }) },
      locked.map((part) => `${part}=${seedOf(options, part)}`),
    );
  const goBack = (): void => {
    task.drop();
    setResult(undefined);
    setLocked([]);
  };
  const isWorking = task.progress !== undefined;

  return (
    <Sheet title="Generate a network" onClose={onClose}>
      <div className="stack hued" style={hued(rulesOf(ruleSets, choices).hue)}>
        {result ? (
          <>
            <GeneratedJob result={result} locked={locked} onLock={isWorking ? undefined : setLocked} />
            <div className="stack sheet-foot">
              <TaskProgress task={task} />
              {!isWorking && (
                <div className="row generated-buttons">
                  <button type="button" className="button quiet" onClick={goBack}>
                    Back
                  </button>
                  <button
                    type="button"
                    className="button"
                    disabled={locked.length === PARTS.length}
                    onClick={() => reroll(result)}
                  >
                    <RefreshCw className="icon" /> Reroll
                  </button>
                  <button type="button" className="button" onClick={() => onEdit(result)}>
                    <Pencil className="icon" /> Edit
                  </button>
                  <button type="button" className="button primary" onClick={() => onPlay(result)}>
                    <Play className="icon" /> Play
                  </button>
                </div>
              )}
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
              options={[{ id: ANY, label: 'Any' }, ...shipped, ...sites.map(({ id, title }) => ({ id, label: title }))]}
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
            <label className="switch">
              <input
                type="checkbox"
                checked={choices.race !== ANY}
                onChange={({ target }) => choose('race')(target.checked ? 'yes' : ANY)}
              />
              A race against time
            </label>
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
              {!isWorking && (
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
