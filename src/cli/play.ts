import { outro } from '@clack/prompts';
import { uniq } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { freshSeed } from '../dice/random.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { heistIn } from '../model/heist.js';
import type { Scenario } from '../model/scenario.js';
import { crewActor } from '../model/vocabulary.js';
import { quoted, slug, suggestion } from '../model/words.js';
import { autoplay } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { awaited, type Run } from '../run/run.js';
import { startRun } from '../run/step.js';
import { finishedTask } from '../table/downtime.js';
import { resumed } from '../table/saved-table.js';
import { debriefFor } from '../views/debrief-view.js';
import { isCampaignFile, openCampaign, saveCampaign, whyNotSaveAs } from './campaign-file.js';
import { openScenario } from './files.js';
import { inertLine, print, printJson } from './output.js';
import { Sitting } from './play-by-hand.js';
import { debriefText, lineText } from './screen.js';

const PAGE_WIDTH = 120;

export interface PlayFlags {
  readonly seed?: string;
  readonly crew?: string;
  readonly typedDice?: boolean;
  readonly auto?: boolean;
  readonly hacker?: string;
  readonly json?: boolean;
  readonly save?: string;
}

/** `name` is a scenario, or the file of a saved campaign. */
export async function playCommand(ruleSets: RuleSets, name: string, flags: PlayFlags): Promise<void> {
  const { auto, json, save } = flags;
  const ownFile = isCampaignFile(name) ? name : undefined;
  // A saved campaign has its dice with it.
  const seed = flags.seed ?? (ownFile ? undefined : freshSeed());
  const run = ownFile ? takenUp(ruleSets, ownFile, flags) : started(ruleSets, name, seed as string, flags);
  const refusal = save === undefined ? undefined : whyNotSaveAs(save, ownFile);
  if (refusal) throw new InputError(`--save: ${refusal}`);
  if (auto) return printAutoplay(run, seed, flags);
  if (json) throw new InputError('--json prints a finished run, so it needs --auto.');
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError('Playing by hand needs a terminal. Add --auto to let the autopilot play.');
  }
  if (save) saveCampaign(run, save);
  const sitting = new Sitting(ruleSets, run, save ?? ownFile);
  await sitting.play(ownFile !== undefined);
  outro(inertLine(farewell(sitting, seed)));
}

function started(ruleSets: RuleSets, name: string, seed: string, { crew, typedDice, hacker }: PlayFlags): Run {
  const scenario = openScenario(ruleSets, name, hacker);
  const seated = crew === undefined ? [] : crewNamed(scenario, crew);
  const throwers = typedDice ? [...scenario.hackers.map(({ id }) => id), ...seated] : [];
  return startRun(rulesOf(ruleSets, scenario), scenario, seed, throwers, seated);
}

function takenUp(ruleSets: RuleSets, file: string, { seed, crew, typedDice, hacker }: PlayFlags): Run {
  if (hacker !== undefined)
    throw new InputError(
      'A campaign has its own hackers, so leave out --hacker. Between runs, their page takes a new sheet.',
    );
  const saved = openCampaign(ruleSets, file);
  const seated = crew === undefined ? undefined : crewNamed(saved.scenario, crew);
  return resumed(saved, { seed, realDice: typedDice, seated });
}

function farewell({ run, savedIn }: Sitting, seed?: string): string {
  const parts = [
    savedIn
      ? `To go on: paydata play ${/^[\w./-]+$/.test(savedIn) ? savedIn : `"${savedIn}"`}`
      : awaited(run) && 'You left the run.',
    seed !== undefined && `Seed ${seed}`,
  ];
  return parts.filter(Boolean).join(savedIn ? ' · ' : ' ');
}

/** The actors that `--crew` means. */
function crewNamed(scenario: Scenario, names: string): string[] {
  const { crew } = heistIn(scenario);
  if (crew.length === 0) throw new InputError('This scenario has no crew, so leave out --crew.');
  const actorFor = (name: string): string => {
    const member = crew.find((each) => [each.id, slug(each.name)].includes(slug(name)));
    if (member) return crewActor(member.id);
    const choices = [...crew.map((each) => each.name), 'all'];
    throw new InputError(`--crew: nobody in the crew is called ${quoted(name.trim())}; ${suggestion(name, choices)}`);
  };
  return slug(names) === 'all' ? crew.map(({ id }) => crewActor(id)) : uniq(names.split(',').map(actorFor));
}

function printAutoplay(start: Run, seed: string | undefined, { json, save }: PlayFlags): void {
  const { run, decisions } = autoplay(finishedTask(start));
  if (save) saveCampaign(run, save);
  const debrief = debriefFor(run.rules, run.history, 'gm');
  const whole = logOf(run.history, 'gm');
  const log = whole.slice(
    Math.max(
      0,
      whole.findLastIndex(({ opensRun }) => opensRun),
    ),
  );
  if (json) {
    printJson({ ...debrief, decisions, seed, log });
    return;
  }
  print(inertLine(seed === undefined ? run.scenario.title : `${run.scenario.title} (seed ${seed})`));
  for (const [index, line] of log.entries()) {
    if (line.round !== log[index - 1]?.round) print(`\n${run.rules.display.round} ${line.round}`);
    print(lineText(line, process.stdout.columns || PAGE_WIDTH));
  }
  print(`\n${debriefText(debrief)}`);
}
