import { ArrowRightLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { freshSeed } from '../../dice/random.js';
import { rulesOf } from '../../kit/rule-sets.js';
import type { Scenario } from '../../model/scenario.js';
import { type Converted, convert } from '../../prep/conversion/convert.js';
import { loadHacker } from '../../prep/hacker-file.js';
import type { LibraryCard } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { isReadyHacker } from '../lobby/cast.js';
import { type KeptJob, LAST_RULE_SET } from '../lobby/generating.js';
import { useRuleSets } from '../rule-sets.js';
import { Pending } from '../ui/notice.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { TaskProgress } from '../ui/task-progress.js';
import { hued } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { useTask } from '../ui/use-task.js';
import { ConvertedJob } from './converted-job.js';
import { KeepButtons } from './keep-buttons.js';

interface SheetProps {
  readonly title: string;
  /** Called once, as the sheet opens. */
  load(): Promise<{ readonly scenario: Scenario }>;
  /** The library has gained the new job. */
  onSaved?(): void;
  onClose(): void;
}

export function ConversionSheet({ title, load, onSaved, onClose }: SheetProps): ReactNode {
  const gm = useGm();
  const loaded = useLoaded(async () => {
    const [{ scenario }, { library }] = await Promise.all([load(), gm.lobby()]);
    return { scenario, hackers: library.filter(isReadyHacker) };
  });
  return (
    <Sheet title={`Convert ${title}`} onClose={onClose}>
      {loaded.value ? <Conversion {...loaded.value} onSaved={onSaved} /> : <Pending loaded={loaded}>Opening…</Pending>}
    </Sheet>
  );
}

const READY_SHEET = '';

interface ConversionProps extends Pick<SheetProps, 'onSaved'> {
  readonly scenario: Scenario;
  readonly hackers: readonly LibraryCard[];
}

function Conversion({ scenario, hackers, onSaved }: ConversionProps): ReactNode {
  const ruleSets = useRuleSets();
  const gm = useGm();
  const task = useTask<Converted & KeptJob>();
  const others = ruleSets.filter(({ id }) => id !== scenario.ruleset);
  const [to, setTo] = useState(
    (others.find(({ id }) => id === localStorage.getItem(LAST_RULE_SET)) ?? others[0])?.id ?? '',
  );
  const [chosen, setChosen] = useState(READY_SHEET);
  const able = hackers.filter(({ ruleset }) => ruleset.id === to);
  const hacker = able.find(({ id }) => id === chosen)?.id;
  const changing =
    (set: (id: string) => void) =>
    (id: string): void => {
      task.drop();
      set(id);
    };
  const begin = (): void => {
    localStorage.setItem(LAST_RULE_SET, to);
    task.start(async (options) => {
      const given = hacker ? loadHacker(ruleSets, (await gm.readFile(hacker)).text, 'the hacker') : undefined;
      return { ...(await convert(ruleSets, { scenario, to, seed: freshSeed(), hacker: given }, options)), hacker };
    });
  };

  return (
    <div className="stack hued" style={hued(rulesOf(ruleSets, { ruleset: to }).hue)}>
      {task.result ? (
        <>
          <ConvertedJob original={scenario} converted={task.result} />
          <KeepButtons result={task.result} onSaved={onSaved} onBack={task.drop} />
        </>
      ) : (
        <>
          <p className="muted small">
            This makes a copy for another game. The story, map, files, devices and crew stay, and the new defenses are
            tuned to the same chance of winning.
          </p>
          <Picks
            label="Rule set"
            options={others.map(({ id, name }) => ({ id, label: name }))}
            picked={to}
            onPick={changing(setTo)}
          />
          <Picks
            label="Hacker"
            options={[
              { id: READY_SHEET, label: `${scenario.hackers[0]?.name}, on a ready sheet` },
              ...able.map(({ id, title }) => ({ id, label: title })),
            ]}
            picked={hacker ?? READY_SHEET}
            onPick={changing(setChosen)}
          />
          <div className="stack sheet-foot">
            <TaskProgress task={task} />
            {task.progress === undefined && (
              <button type="button" className="button primary" onClick={begin}>
                <ArrowRightLeft className="icon" /> Convert
              </button>
            )}
          </div>
        </>
      )}
    </div>
  );
}
