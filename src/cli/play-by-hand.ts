import { intro } from '@clack/prompts';
import { takeRightWhile } from 'es-toolkit';
import { ledgerOf } from '../campaign/downtime.js';
import { nextRun, returnTo } from '../campaign/next-run.js';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { type Line, linesFor } from '../model/log.js';
import { playersIn } from '../model/players.js';
import { seatOf } from '../model/vocabulary.js';
import { beforeLastDecision, entriesOf } from '../run/history.js';
import { awaited, type Run } from '../run/run.js';
import { applyCommand } from '../table/commands.js';
import { debriefFor } from '../views/debrief-view.js';
import { viewOf } from '../views/seat-view.js';
import { saveCampaign } from './campaign-file.js';
import { askBetweenRuns } from './campaign-menus.js';
import { heistPages, situationText } from './heist-text.js';
import type { Wish } from './menu-parts.js';
import { askCommand } from './menus.js';
import { inertLine } from './output.js';
import { debriefText, objectivesText } from './screen.js';
import { showError, showLines, showMessage, showNote } from './terminal.js';

/** How much of the log is shown when a saved campaign is taken up. */
const LINES_RECALLED = 20;

/** An evening at the terminal. The players share one screen, so it shows what the crew knows. */
export class Sitting {
  #run: Run;
  #file: string | undefined;
  /** The run as `#file` has it. */
  #saved: Run;
  #situation = '';
  #wasUnwinnable = false;

  /** `file` holds `run` already, and is kept up to date from here on. */
  constructor(
    private readonly ruleSets: RuleSets,
    run: Run,
    file?: string,
  ) {
    this.#run = run;
    this.#saved = run;
    this.#file = file;
  }

  get run(): Run {
    return this.#run;
  }

  /** Nothing, unless the file is up to date. */
  get savedIn(): string | undefined {
    return this.#saved === this.#run ? this.#file : undefined;
  }

  /** Plays until the players leave. */
  async play(isResumed: boolean): Promise<void> {
    const { scenario, rules } = this.#run;
    intro(inertLine(`${scenario.title} · ${rules.name}`));
    if (this.#file) showMessage(inertLine(`Every move is saved in ${this.#file}.`));
    showOpening(this.#run, isResumed);
    for (let isPlaying = true; isPlaying; ) {
      try {
        isPlaying = await this.#step();
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
        showError(thrown.message);
      }
    }
  }

  /** Says whether the players stay. */
  async #step(): Promise<boolean> {
    this.#showSituation();
    this.#showIfUnwinnable();
    const wish = await this.#ask();
    if (!wish) return false;
    if (wish.type === 'save') {
      this.#saveAs(wish.file);
      if (!wish.leaves) showMessage(inertLine(`From now on, every move is saved in ${wish.file}.`));
      return !wish.leaves;
    }
    const before = this.#run;
    if (wish.type === 'next-run') this.#run = nextRun(before, wish.job);
    else if (wish.type === 'return') this.#run = returnTo(before, wish.network);
    else this.#run = applyCommand(before, wish);
    showChange(before, this.#run, wish);
    if (this.#file) this.#saveAs(this.#file);
    return true;
  }

  #saveAs(file: string): void {
    saveCampaign(this.#run, file);
    this.#file = file;
    this.#saved = this.#run;
  }

  #showSituation(): void {
    const { heist, campaign } = viewOf(this.#run, 'crew');
    const situation = heist && !campaign ? situationText(heist) : '';
    if (situation && situation !== this.#situation) showMessage(situation);
    this.#situation = situation;
  }

  #showIfUnwinnable(): void {
    const isUnwinnable = viewOf(this.#run, 'gm').tools?.unwinnable !== undefined;
    if (isUnwinnable && !this.#wasUnwinnable)
      showNote(
        'For the GM',
        'This run can no longer be won. The list of actions has the reason, with undo and an end.',
      );
    this.#wasUnwinnable = isUnwinnable;
  }

  /** The screen also answers for the GM, and for any defenders that the GM has taken over. */
  #ask(): Promise<Wish | undefined> {
    const run = this.#run;
    const actor = awaited(run);
    if (!actor) return askBetweenRuns(this.ruleSets, run, this.savedIn);
    const isPlayer = playersIn(run.scenario).some((player) => player.actor === actor);
    const view = viewOf(run, isPlayer ? seatOf(actor) : 'gm');
    const { actions: all, tools } = viewOf(run, 'gm');
    const actions = [...view.actions, ...all.filter(({ forGm }) => forGm && isPlayer)];
    return askCommand({ ...view, actions, tools }, beforeLastDecision(run.history) !== undefined, this.savedIn);
  }
}

function showOpening(run: Run, isResumed: boolean): void {
  const lines = linesAtScreen(run, 0);
  const isOver = ledgerOf(run) !== undefined;
  if (isOver) showDebrief(run);
  else showJob(run, 'The job');
  const recent = takeRightWhile(lines, ({ between = false }) => between === isOver).slice(-LINES_RECALLED);
  showLines(isResumed ? recent : lines);
}

function showChange(before: Run, after: Run, { type }: Wish): void {
  const isNewRun = type === 'next-run' || type === 'return';
  if (type === 'undo') showMessage('Undone.');
  if (isNewRun) showJob(after, after.scenario.title);
  showLines(linesAtScreen(after, before.history.length));
  if (ledgerOf(after) && (isNewRun || !ledgerOf(before))) showDebrief(after);
}

function showJob(run: Run, heading: string): void {
  const view = viewOf(run, 'crew');
  showNote(heading, [view.hook, objectivesText(view)].filter(Boolean).join('\n\n'));
  for (const [title, text] of heistPages(view.heist)) showNote(title, text);
}

function showDebrief(run: Run): void {
  showNote('Debrief', debriefText(debriefFor(run.rules, run.history, 'crew')));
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
