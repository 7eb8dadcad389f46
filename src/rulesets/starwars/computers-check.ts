import { type Modifier, nonZero, type Roll } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { charactersOf, exitRun } from '../../kit/character.js';
import type { Headline } from '../../kit/old-actions.js';
import { LIMITS } from '../../model/limits.js';
import { changed } from '../../model/quick.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { addPoints, alertOf, GREY, watchingAlert } from './alerts.js';
import { combiningCost, opposition, type Penalty, pointsFrom, skillDice } from './difficulty.js';
import { diceOf, narrativeRoll, type Pool, type Symbols, sizeOf, succeeded } from './narrative-dice.js';
import type { Terminal } from './scenario.js';
import type { Game, Slicer } from './state.js';
import { spendTriumphsAndDespairs } from './triumph-and-despair.js';

const OUTCOMES = [
  { id: 'clean', label: 'Success', tone: 'good' },
  { id: 'noisy', label: 'Success, with Intrusion Points', tone: 'good' },
  { id: 'failure', label: 'Failure, with Intrusion Points', tone: 'bad' },
] as const;

interface Terms {
  readonly rule: Rule;
  readonly label: string;
  /** The actions in it, for standing modifiers. */
  readonly actions: readonly string[];
  readonly terminals: readonly Terminal[];
  readonly level: number;
  readonly penalties: readonly Penalty[];
  /** From Intrusion Points. */
  readonly upgrades: number;
}

/** A Computers check that a slicer could make. Its odds and its throw come from the one pool built here. */
export class ComputersCheck {
  readonly #pool: Pool;
  readonly #modifiers: Modifier[];
  readonly #ask: RollRequest;

  constructor(
    private readonly slicer: Slicer,
    private readonly terms: Terms,
  ) {
    const { sheet, now } = slicer;
    const { rule, label, actions, terminals, level, penalties, upgrades } = terms;
    const standing = [sheet, ...new Set(terminals)]
      .flatMap(({ modifiers }) => modifiers)
      .filter(
        (modifier) => modifier.actions.length === 0 || modifier.actions.some((action) => actions.includes(action)),
      );
    const boosts = [{ label: 'Advantage', value: now.boosts }, ...standing.filter(({ value }) => value > 0)];
    const setbacks = [
      { label: 'Alert', value: Number(alertOf(slicer) >= GREY) },
      ...standing.filter(({ value }) => value < 0).map((modifier) => changed(modifier, { value: -modifier.value })),
    ];
    const total = (some: readonly Modifier[]): number => some.reduce((sum, { value }) => sum + value, 0);
    const against = opposition(level, penalties, upgrades + Number(now.dark));
    this.#pool = {
      ...skillDice(sheet.intellect, sheet.computers, Number(now.light)),
      boost: total(boosts),
      ...against,
      setback: against.setback + total(setbacks),
    };
    const combining = combiningCost(level, penalties);
    this.#modifiers = nonZero([
      { label: 'Combining: Difficulty', value: combining.difficulty },
      { label: 'Combining: upgrades', value: combining.upgrade },
      { label: 'Combining: Setback', value: combining.setback },
      { label: 'Intrusion: upgrades', value: upgrades },
      { label: 'Light Destiny: upgrades', value: Number(now.light) },
      { label: 'Dark Destiny: upgrades', value: Number(now.dark) },
      ...boosts.map(({ label: name, value }) => ({ label: `${name}: Boost`, value })),
      ...setbacks.map(({ label: name, value }) => ({ label: `${name}: Setback`, value })),
    ]);
    this.#ask = { actor: sheet.id, label: `${sheet.name} · ${label}`, help: rule.help, witnesses: [sheet.id] };
  }

  /** A pool that is too big to throw is not worked out either. */
  get headline(): Headline {
    // Holding a secret terminal shows its level, but its modifiers stay secret.
    const secret = this.terms.terminals.some((terminal) => terminal.secret);
    const tooBig = sizeOf(this.#pool) > LIMITS.dice;
    const run = (referee: Referee): string => {
      if (tooBig) return 'failure';
      const symbols = referee.roll(this.#ask, this.#roll);
      return succeeded(symbols) ? (this.#points(symbols) > 0 ? 'noisy' : 'clean') : 'failure';
    };
    return {
      outcomes: OUTCOMES,
      secret,
      run,
      risk: { label: 'Intrusion', outcomes: ['noisy', 'failure'] },
      pool: tooBig ? undefined : diceOf(this.#pool),
    };
  }

  /** `succeed` does what was tried, and returns how much advantage it has used. */
  make(referee: Referee, succeed: (symbols: Symbols) => number): void {
    const { slicer } = this;
    const { state, now } = slicer;
    if (lockedOut(slicer, referee, this.#pool)) return;
    const symbols = referee.roll(this.#ask, this.#roll);
    const flipped = Number(now.light) - Number(now.dark);
    state.destiny = { light: state.destiny.light - flipped, dark: state.destiny.dark + flipped };
    Object.assign(now, { connected: true, ticked: [], penalties: [], light: false, dark: false, boosts: 0 });

    watchingAlert(slicer, referee, () => {
      const used = succeeded(symbols) ? succeed(symbols) : 0;
      now.spare = Math.max(0, symbols.advantage - used);
      addPoints(slicer, referee, this.#points(symbols), succeeded(symbols) ? 'the threat' : undefined);
      spendTriumphsAndDespairs(slicer, referee, symbols);
    });
  }

  get #roll(): Roll<Symbols> {
    return narrativeRoll(this.#pool, this.#modifiers);
  }

  #points(symbols: Symbols): number {
    return pointsFrom(symbols, this.slicer.scenario.houseRules.failurePoints);
  }
}

/** Intrusion Points have no cap, so a pool can outgrow the limit on dice. Then the network has won. */
export function lockedOut(game: Game, referee: Referee, pool: Pool): boolean {
  if (sizeOf(pool) <= LIMITS.dice) return false;
  for (const slicer of charactersOf(game))
    exitRun(slicer, referee, false, `was locked out, as a check grew past the limit of ${LIMITS.dice} dice`);
  return true;
}
