import type { Attempt } from '../model/checks.js';
import type { GameDate } from '../model/dates.js';
import type { FormField, Values } from '../model/form.js';
import { type Ledger, latest, type Visit } from '../model/ledger.js';
import type { Referee } from '../model/referee.js';
import type { Draft, Hacker } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Effect, Fact } from '../model/view-parts.js';
import type { Option } from '../model/vocabulary.js';
import { type Character, characterOf } from './character.js';

/** What happens between the runs of one game. Each rule changes the ledger in place. */
export interface CampaignRules<Game extends World = World> {
  startsOn?(scenario: Game['scenario']): GameDate;
  /**
   * What an earlier job has left on the nodes that a later one on the same network leaves out, if anything.
   * The rest was carried into the later job, and now goes on from there.
   */
  remainder?(earlier: Visit<Game>, later: Game, ledger: Ledger<Game>): Game['state'] | undefined;
  /** Starts the clocks on whatever the latest run has left behind. */
  close(ledger: Ledger<Game>): void;
  /** The ledger's clock has just moved on from `from`. The report stays short, however long the span. */
  pass(ledger: Ledger<Game>, from: number, referee: Referee): void;
  /** Fits the next scenario to the campaign's date. */
  prepare?(scenario: Game['scenario'], ledger: Ledger<Game>): Game['scenario'];
  /** The latest scenario as it reads on the campaign's date, for a game whose sheets depend on that. */
  today?(scenario: Game['scenario'], ledger: Ledger<Game>): Game['scenario'];
  /** The keys of a scenario that a sheet's warnings and derived values depend on. Players are sent them. */
  sheetSetting?(scenario: Game['scenario']): Draft;
  /** Changes a fresh start by what is left over. `earlier` are the visits to the same network, the latest last. */
  carryIn(fresh: Game, ledger: Ledger<Game>, earlier: readonly Visit<Game>[]): void;
  /** Why they cannot go on a run. It follows their name in a sentence. */
  unfit(veteran: CampaignHacker<Game>): string | undefined;
  /** How they stand, as far as they know. */
  standing(veteran: CampaignHacker<Game>): Effect[];
  /** How a network stands, for the GM. */
  watch(ledger: Ledger<Game>, visit: Visit<Game>): Fact[];
  readonly tasks: readonly DowntimeTask<CampaignHacker<Game>, Game['scenario']['hackers'][number]>[];
  /** The GM's chores that concern no one hacker. */
  readonly upkeep?: readonly DowntimeTask<Ledger<Game>>[];
}

/** A hacker between runs. */
export type CampaignHacker<Game extends World = World> = Character<Game> & { readonly ledger: Ledger<Game> };

/** A short form for something that is done between runs. */
export interface DowntimeTask<Subject, Sheet = Hacker> extends Option {
  readonly help: string;
  readonly forGm?: boolean;
  /** A field whose options are empty means that there is nothing to do it to. */
  fields(subject: Subject): FormField[] | undefined;
  /** It rests on the sheet alone, so that a page can show it while the form is filled in. */
  quote?(sheet: Sheet, values: Values): Quote;
  /** Where the quote takes time, this is called once that has passed. */
  perform(subject: Subject, values: Values, referee: Referee): void;
}

export interface Quote {
  readonly facts: readonly Fact[];
  /** The sheet that it would lead to, which may break no rule that the present one keeps. */
  readonly sheet?: object;
  readonly price?: number;
  readonly minutes?: number;
  readonly attempt?: Attempt;
}

export function campaignHackerOf<Game extends World>(ledger: Ledger<Game>, hacker: string): CampaignHacker<Game> {
  return { ...characterOf<Game>(latest(ledger), hacker), ledger };
}

export function campaignHackersOf<Game extends World>(ledger: Ledger<Game>): CampaignHacker<Game>[] {
  return latest(ledger).state.hackers.map(({ id }) => campaignHackerOf(ledger, id));
}
