import { isUndefined, omit, omitBy, pick } from 'es-toolkit';
import { z } from 'zod';
import { requireLedger } from '../campaign/downtime.js';
import { nextRun, returnTo } from '../campaign/next-run.js';
import { upkeepOf } from '../campaign/tasks.js';
import type { Face } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { list, record, seedField, toggle, word } from '../model/fields.js';
import type { Form } from '../model/form.js';
import { networksIn } from '../model/ledger.js';
import { LIMITS } from '../model/limits.js';
import type { Line } from '../model/log.js';
import { checked } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import type { Fact } from '../model/view-parts.js';
import { actorAt, hackerAt, isCrew, type Move, type Seat } from '../model/vocabulary.js';
import { listed, suggestion } from '../model/words.js';
import { autoplay } from '../run/autoplay.js';
import { deciders } from '../run/choosing.js';
import { logOf } from '../run/history.js';
import { requireUnfinished } from '../run/playing.js';
import { awaited, type Run } from '../run/run.js';
import { startRun } from '../run/step.js';
import type { HeistView } from '../views/heist-view.js';
import type { NoteView } from '../views/note-view.js';
import { viewOf } from '../views/seat-view.js';
import type { View as SeatView } from '../views/view.js';
import { applyCommand, commandSchema } from './commands.js';
import { finishedTask, termsOf } from './downtime.js';
import { resumed, runAt, storedTableOf } from './saved-table.js';
import { seatsOf } from './seats.js';
import { readTableFile, tableFileText } from './table-file.js';

const HEIST_PARTS = ['places', 'crew', 'clocks', 'tasks', 'errands', 'part', 'needsHackers', 'standingBy'] as const;

/** The part of a seat's view that a program can act on. The rest belongs to the web app, and may change with it. */
export interface View extends Omit<SeatView, 'tools' | 'hackers' | 'secrets' | 'heist'> {
  readonly heist?: Pick<HeistView, (typeof HEIST_PARTS)[number]>;
  readonly hackers: readonly Omit<SeatView['hackers'][number], 'controls'>[];
  readonly tools?: { readonly forms: readonly Form[]; readonly unwinnable?: string };
}

export interface PlayOptions {
  readonly seed?: number | string;
  /** The rolls of the hackers and of the seated crew wait for `roll`. */
  readonly realDice?: boolean;
  /** The seats of the crew members that the program plays. The autopilot plays the rest. */
  readonly seated?: readonly Seat[];
}

const optionsSchema = record({ seed: seedField, realDice: toggle.default(false), seated: list(word, LIMITS.crew) });

const valuesSchema = z.record(word, z.coerce.string());

type TaskValues = Readonly<Record<string, string | number>>;

function openingRun(ruleSets: RuleSets, from: Scenario | string, options: PlayOptions): Run {
  const { seed, realDice, seated } = checked(optionsSchema, options, 'The options');
  if (typeof from !== 'string') {
    const rules = rulesOf(ruleSets, from);
    requireCrew(from, seated);
    return startRun(rules, from, seed, realDice ? [...from.hackers.map(({ id }) => id), ...seated] : [], seated);
  }
  const saved = runAt(ruleSets, readTableFile(ruleSets, from, 'The text'));
  requireCrew(saved.scenario, seated);
  const given = Object.keys(omitBy(options, isUndefined)) as (keyof PlayOptions)[];
  return resumed(saved, pick({ seed, realDice, seated }, given));
}

function requireCrew(scenario: Scenario, seats: readonly string[]): void {
  const crew = seatsOf(scenario).filter(isCrew);
  for (const seat of seats)
    if (!crew.includes(seat as Seat))
      throw new InputError(`No crew member has the seat "${seat}"; ${suggestion(seat, crew)}`);
}

function requireAmong(what: string, id: string, things: readonly { readonly id: string }[]): void {
  const ids = things.map((thing) => thing.id);
  if (!ids.includes(id)) throw new InputError(`There is no ${what} "${id}". Use ${listed(ids, 'or')}.`);
}

/** A run for a program to drive. Each call answers for whoever the run is waiting on, and a refused one changes nothing. */
export class Play {
  readonly #ruleSets: RuleSets;
  #run: Run;

  constructor(ruleSets: RuleSets, from: Scenario | string, options: PlayOptions = {}) {
    this.#ruleSets = ruleSets;
    this.#run = openingRun(ruleSets, from, options);
  }

  get seats(): Seat[] {
    return seatsOf(this.#run.scenario);
  }

  view(seat: Seat): View {
    const { tools, hackers, heist, ...view } = omit(viewOf(this.#run, this.#checkedSeat(seat)), ['secrets']);
    return structuredClone({
      ...view,
      hackers: hackers.map((hacker) => omit(hacker, ['controls'])),
      heist: heist && pick(heist, HEIST_PARTS),
      tools: tools && { forms: tools.forms, ...(tools.unwinnable && { unwinnable: tools.unwinnable }) },
    });
  }

  log(seat: Seat): Line[] {
    return structuredClone(logOf(this.#run.history, this.#checkedSeat(seat)));
  }

  /** Takes the `move` of one of a seat's actions. Without a seat, it is for the hacker whose turn it is. */
  act(move: Move, seat?: Seat): void {
    const actor =
      seat === undefined ? deciders(this.#run).find((decider) => !isCrew(decider)) : actorAt(this.#checkedSeat(seat));
    if (seat === 'crew') throw new InputError("The crew's screen only watches.");
    if (seat === undefined && actor === undefined && awaited(this.#run))
      throw new InputError(`The round waits for the crew. Act for ${listed(deciders(this.#run), 'or')}.`);
    this.#applyCommand({ ...move, type: 'act', actor });
  }

  /** `words` are for an option that `asks` for them. */
  choose(option: string, words?: string): void {
    this.#applyCommand({ type: 'choose', option, words });
  }

  /** Answers a dice prompt. Without faces, the dice are rolled for you. */
  roll(faces?: readonly Face[] | string): void {
    this.#applyCommand({ type: 'roll', faces });
  }

  /** Answers a dice prompt with the `figures` that it lists, such as the total, in place of the faces. */
  enter(figures: readonly number[]): void {
    this.#applyCommand({ type: 'roll', figures });
  }

  /** Fills in one of the `forms` among the GM's `tools`, such as `node` or `objective`. */
  amend(form: string, values: Readonly<Record<string, string>>): void {
    requireUnfinished(this.#run);
    this.#applyCommand({ type: 'form', form, values });
  }

  /** From the GM to a player's seat, or from a player's to `gm`. Only those two logs have it, and Undo leaves it there. */
  whisper(from: Seat, to: Seat, text: string): void {
    const seats = [from, to].map((seat) => this.#checkedSeat(seat));
    const player = actorAt(from === 'gm' ? to : from);
    if (!player || !seats.includes('gm')) throw new InputError("A whisper goes between the GM and one player's seat.");
    this.#applyCommand({ type: 'whisper', player, fromGm: from === 'gm', text });
  }

  /** Tells everyone one of a view's `privateNotes`. */
  share({ seat, number }: Pick<NoteView, 'seat' | 'number'>): void {
    this.#applyCommand({ type: 'share', holder: actorAt(this.#checkedSeat(seat)) ?? seat, note: number });
  }

  /** Goes back to before the latest decision. */
  undo(): void {
    this.#applyCommand({ type: 'undo' });
  }

  end(): void {
    this.#applyCommand({ type: 'end' });
  }

  /** Lets the autopilot play to the end of the run, or of the downtime task that is waiting on a prompt. */
  autoplay(): void {
    this.#run = autoplay(finishedTask(this.#run)).run;
  }

  /**
   * After a debrief, fills in one of the forms in the GM's `campaign`. With a hacker's seat it is one of their `tasks`,
   * and otherwise `upkeep`, such as `pass-time`.
   */
  downtime(form: string, values: TaskValues = {}, seat: Seat = 'gm'): void {
    const hacker = this.#hackerFor(form, seat);
    this.#applyCommand({ type: 'form', form, hacker, values: checked(valuesSchema, values, 'The values') });
  }

  /** What one of a hacker's `tasks` would cost and take. It changes nothing. */
  quote(form: string, values: TaskValues, seat: Seat): Fact[] {
    const hacker = this.#hackerFor(form, seat);
    return hacker ? termsOf(this.#run, hacker, form, checked(valuesSchema, values, 'The values')) : [];
  }

  /** Takes the hackers and the seated crew on to a scenario, or back to one of the `networks` by its id. */
  nextRun(job: Scenario | string): void {
    if (typeof job === 'string') requireAmong('network', job, networksIn(requireLedger(this.#run)));
    else rulesOf(this.#ruleSets, job ?? {});
    this.#run = typeof job === 'string' ? returnTo(this.#run, job) : nextRun(this.#run, job);
  }

  /** The whole table as an export, with every secret in it. The constructor takes it up again. */
  save(): string {
    return tableFileText(storedTableOf(this.#run));
  }

  /** Whose downtime task this is. Upkeep is nobody's. */
  #hackerFor(form: string, seat: Seat): string | undefined {
    const { rules } = this.#run;
    requireLedger(this.#run);
    const hacker = hackerAt(this.#checkedSeat(seat));
    if (!hacker && seat !== 'gm') throw new InputError('Only the GM and the hackers have downtime tasks.');
    if (hacker) requireAmong("hacker's task", form, rules.campaign.tasks);
    else if (rules.campaign.tasks.some(({ id }) => id === form))
      throw new InputError(`"${form}" is a hacker's task. Give their seat too.`);
    else requireAmong('upkeep', form, upkeepOf(rules));
    return hacker;
  }

  #applyCommand(command: object): void {
    this.#run = applyCommand(this.#run, checked(commandSchema, command, 'The command'));
  }

  #checkedSeat(seat: Seat): Seat {
    if (!this.seats.includes(seat))
      throw new InputError(`There is no seat "${seat}". Use ${listed(this.seats, 'or')}.`);
    return seat;
  }
}
