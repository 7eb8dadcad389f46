import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { GeneratorOptions } from '../../prep/generator/generate.js';
import { useGm } from '../api.js';
import { useRuleSets } from '../rule-sets.js';
import { Sheet } from '../ui/sheet.js';
import { TaskProgress } from '../ui/task-progress.js';
import { useTask } from '../ui/use-task.js';
import { type GeneratorProps, generateFor } from './generating.js';

export type QuickJob = Pick<GeneratorOptions, 'ruleset' | 'device'>;

/** Makes a single node for the game's latest hacker, and goes straight to the table. */
export function QuickJobSheet({ job, hackers, onPlay, onClose }: GeneratorProps & { job: QuickJob }): ReactNode {
  const gm = useGm();
  const ruleSets = useRuleSets();
  const task = useTask<void>();
  const hacker = hackers.find(({ ruleset }) => ruleset.id === job.ruleset);
  const begin = useEffectEvent(() =>
    task.start(async (tuningOptions) =>
      onPlay(
        await generateFor(ruleSets, gm, { choices: { ...job, size: 'single' }, hacker: hacker?.id }, tuningOptions),
      ),
    ),
  );
  useEffect(() => begin(), []);
  return (
    <Sheet title={`A ${job.device}, for ${hacker?.title ?? 'a stock hacker'}`} onClose={onClose}>
      <TaskProgress task={{ ...task, drop: onClose }} />
    </Sheet>
  );
}
