import type { Attempt } from '../model/checks.js';
import type { GameDate } from '../model/dates.js';
import type { Values } from '../model/form.js';
import { type Ledger, latest, type Visit } from '../model/ledger.js';
import type { Referee } from '../model/referee.js';
import type { Draft, Hacker } from '../model/scenario.js';
import type { World } from '../model/state.js';
import type { Effect, Fact } from '../model/view-parts.js';
import { type Character, characterOf } from './character.js';
import type { FormRule } from './forms.js';

/** What happens between the runs of one game. Each rule changes the ledger in place. */
export interface CampaignRules<Game extends World = World> {
  startsOn?(scenario: Game['scenario']): GameDate;
  /**
   * What an earlier job has left on the nodes that a later one on the same network leaves out, if anything.
   * The rest was carried into the later job, and now goes on from there.
   */
  remainder?(earlier: Visit<Game>, later: Game, ledger: Ledger<Game>): Game['state'] | undefined;
  /** Called when a run ends, to start the timers on whatever it has left behind. */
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
  unfit(hacker: CampaignHacker<Game>): string | undefined;
  /** Their lasting harms and advantages, as far as they know of them. */
  hackerStatus(hacker: CampaignHacker<Game>): Effect[];
  /** What is still going on in a network, for the GM. */
  networkStatus(ledger: Ledger<Game>, visit: Visit<Game>): Fact[];
  readonly tasks: readonly DowntimeTask<CampaignHacker<Game>, Game['scenario']['hackers'][number]>[];
  /** The GM's tasks that concern no one hacker. */
  readonly upkeep?: readonly DowntimeTask<Ledger<Game>>[];
}

/** A hacker between runs. */
export type CampaignHacker<Game extends World = World> = Character<Game> & { readonly ledger: Ledger<Game> };

/** A form for something that is done between runs. Where its quote takes time, it is performed once that has passed. */
export interface DowntimeTask<Subject, Sheet = Hacker> extends FormRule<Subject> {
  readonly help: string;
  readonly forGm?: boolean;
  /** What it would cost. This reads only the sheet, so that a page can show it while the form is filled in. */
  quote?(sheet: Sheet, values: Values): Quote;
}

export interface Quote {
  readonly facts: readonly Fact[];
  /** The sheet that it would lead to, which is refused if it breaks a rule that the present one keeps. */
  readonly sheet?: object;
  readonly price?: number;
  readonly minutes?: number;
  readonly attempt?: Attempt;
}

export function campaignHackerOf<Game extends World>(ledger: Ledger<Game>, hacker: string): CampaignHacker<Game> {
  return { ledger, ...characterOf<Game>(latest(ledger), hacker) };
}

export function campaignHackersOf<Game extends World>(ledger: Ledger<Game>): CampaignHacker<Game>[] {
  return latest(ledger).state.hackers.map(({ id }) => campaignHackerOf(ledger, id));
}
