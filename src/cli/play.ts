import { intro, outro } from '@clack/prompts';
import { uniq } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { freshSeed } from '../dice/random.js';
import { debriefOf } from '../kit/debrief.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { heistIn } from '../model/heist.js';
import { type Line, linesFor } from '../model/log.js';
import type { Scenario } from '../model/scenario.js';
import { crewActor, GM, seatOf } from '../model/vocabulary.js';
import { quoted, slug, suggestion } from '../model/words.js';
import { autoplay } from '../run/autoplay.js';
import { beforeLastDecision, entriesOf, logOf } from '../run/history.js';
import { awaited, type Run, worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';
import { applyCommand, type Command } from '../table/commands.js';
import { viewOf } from '../views/seat-view.js';
import { openScenario } from './files.js';
import { heistPages, situationText } from './heist-text.js';
import { askCommand, askToUndoEnding } from './menus.js';
import { inertLine, print, printJson } from './output.js';
import { debriefText, lineText, objectivesText } from './screen.js';
import { showError, showLines, showMessage, showNote } from './terminal.js';

const PAGE_WIDTH = 120;

export interface PlayFlags {
  readonly seed?: string;
  readonly crew?: string;
  readonly typedDice?: boolean;
  readonly auto?: boolean;
  readonly hacker?: string;
  readonly json?: boolean;
}

export async function playCommand(
  ruleSets: RuleSets,
  name: string,
  { seed = freshSeed(), crew, typedDice, auto, json, hacker }: PlayFlags,
): Promise<void> {
  const scenario = openScenario(ruleSets, name, hacker);
  const seated = crew === undefined ? [] : crewNamed(scenario, crew);
  const throwers = typedDice ? [...scenario.hackers.map(({ id }) => id), ...seated] : [];
  const run = startRun(rulesOf(ruleSets, scenario), scenario, seed, throwers, seated);
  if (auto) return printAutoplay(run, seed, json);
  if (json) throw new InputError('--json prints a finished run, so it needs --auto.');
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError('Playing by hand needs a terminal. Add --auto to let the autopilot play.');
  }
  const played = await playByHand(run);
  outro(inertLine(awaited(played) ? `You left the run. Seed ${seed}` : `Seed ${seed}`));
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

function printAutoplay(start: Run, seed: string, json?: boolean): void {
  const { run, decisions } = autoplay(start);
  const debrief = debriefOf(run.rules, worldOf(run));
  const log = logOf(run.history, 'gm');
  if (json) {
    printJson({ ...debrief, decisions, seed, log });
    return;
  }
  print(inertLine(`${run.scenario.title} (seed ${seed})`));
  for (const [index, line] of log.entries()) {
    if (line.round !== log[index - 1]?.round) print(`\n${run.rules.display.round} ${line.round}`);
    print(lineText(line, process.stdout.columns || PAGE_WIDTH));
  }
  print(`\n${debriefText(debrief)}`);
}

/** The players share one screen, so it shows what the crew knows. Gives the run as they left it. */
async function playByHand(start: Run): Promise<Run> {
  const opening = viewOf(start, 'crew');
  intro(inertLine(`${opening.title} · ${opening.ruleset.name}`));
  showNote('The job', [opening.hook, objectivesText(opening)].filter(Boolean).join('\n\n'));
  for (const [title, text] of heistPages(opening.heist)) showNote(title, text);
  showLines(linesAtScreen(start, 0));

  let run = start;
  let shown = '';
  for (;;) {
    const { heist } = viewOf(run, 'crew');
    const situation = heist && awaited(run) ? situationText(heist) : '';
    if (situation && situation !== shown) showMessage(situation);
    shown = situation;
    const command = await nextCommand(run);
    if (!command) return run;
    const played = run.history.length;
    try {
      run = applyCommand(run, command);
      if (command.type === 'undo') showMessage('Undone.');
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      showError(thrown.message);
    }
    showLines(linesAtScreen(run, played));
  }
}

/** The shared log, with what is told in private to a hacker or to a crew member that these players have taken. */
function linesAtScreen({ scenario, history, seated = [] }: Run, skipped: number): Line[] {
  const seats = [...scenario.hackers.map(({ id }) => id), ...seated].map(seatOf);
  return entriesOf(history, skipped)
    .flatMap(({ told }) => told)
    .flatMap((happening) => {
      const own = seats.flatMap((seat) => linesFor(seat, [happening])).find((line) => line.private);
      return own ?? linesFor('crew', [happening]);
    });
}

/** The screen also answers for the GM. Gives nothing once the players leave. */
async function nextCommand(run: Run): Promise<Command | undefined> {
  const actor = awaited(run);
  const canUndo = beforeLastDecision(run.history) !== undefined;
  if (!actor) {
    showNote('Debrief', debriefText(debriefOf(run.rules, worldOf(run))));
    return canUndo ? askToUndoEnding() : undefined;
  }
  const view = viewOf(run, actor === GM ? 'gm' : seatOf(actor));
  const { actions: all, tools } = viewOf(run, 'gm');
  const actions = [...view.actions, ...all.filter(({ forGm }) => forGm && actor !== GM)];
  return askCommand({ ...view, actions, tools }, canUndo);
}
