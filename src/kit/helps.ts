import type { Modifier } from '../dice/roll.js';
import { compiled, ofLatest } from '../model/compiled.js';
import { KeyTree } from '../model/key-tree.js';
import type { RollRequest } from '../model/referee.js';
import type { Scenario } from '../model/scenario.js';
import type { Help, State, World } from '../model/state.js';
import { GM } from '../model/vocabulary.js';
import type { Character } from './character.js';

// Modifiers that play hands out: the GM's, an effect's, an assist and a distraction.

/** A forecast meets the same few again and again, and rules keep tables for each scenario that they see. */
const helpedScenarios = compiled((scenario: Scenario) => {
  const tree = new KeyTree<Scenario>();
  // The list is replaced whenever it changes.
  return ofLatest((helps: readonly Help[]) => {
    let kept = tree;
    for (const { hacker, label, value, action } of helps) kept = kept.at(hacker).at(label).at(value).at(action);
    kept.value ??= helpedScenario(scenario, helps);
    return kept.value;
  });
});

/** The hackers' helps reach the rules as standing modifiers, which every game already knows how to apply. */
export function withHelps(world: World): World {
  const { scenario, state } = world;
  return state.helps?.length ? { scenario: helpedScenarios(scenario)(state.helps), state } : world;
}

function helpedScenario(scenario: Scenario, helps: readonly Help[]): Scenario {
  const hackers = scenario.hackers.map((sheet) => {
    const own = helps
      .filter(({ hacker }) => hacker === sheet.id)
      .map(({ label, value, action }) => ({ label, value, actions: action ? [action] : [] }));
    return { ...sheet, modifiers: [...sheet.modifiers, ...own] };
  });
  return { ...scenario, hackers };
}

/** For a second roll within one step: the hacker without the helps that their roll for `action` has used up. */
export function afterRoll<Game extends World>(hacker: Character<Game>, action: string): Character<Game> {
  const { state, sheet } = hacker;
  const used = state.helps?.filter(
    (help) => help.hacker === sheet.id && help.kind !== 'lasting' && (help.action ?? action) === action,
  );
  if (!used?.length) return hacker;
  const modifiers = sheet.modifiers.filter(({ label }) => !used.some((help) => help.label === label));
  return { ...hacker, sheet: { ...sheet, modifiers } };
}

export function giveHelps(state: State, ...helps: Help[]): void {
  state.helps = [...(state.helps ?? []), ...helps];
}

const NONE: readonly Modifier[] = [];

/** For the rolls of a person in the defense. */
export function distractionOf({ state: { helps } }: World, person: string): readonly Modifier[] {
  const help = helps?.find(({ hacker, kind }) => kind === 'distraction' && hacker === person);
  return help ? [{ label: help.label, value: help.value }] : NONE;
}

/** A roll that was made, with the modifiers that it took. */
export interface MadeRoll {
  readonly request: RollRequest;
  readonly modifiers: readonly Modifier[];
}

/** Takes away each help that one of these rolls took. */
export function spendHelps(state: State, rolls: readonly MadeRoll[]): void {
  if (!state.helps?.length) return;
  state.helps = state.helps.filter((help) => help.kind === 'lasting' || !rolls.some((roll) => took(roll, help)));
}

/** Whether a roll with these modifiers spends a help, if the right person makes it. */
export function maySpendHelp({ helps = [] }: State, roll: Pick<MadeRoll, 'modifiers'>): boolean {
  return helps.some((help) => help.kind !== 'lasting' && isAmong(roll.modifiers, help));
}

function took({ request: { actor, witnesses }, modifiers }: MadeRoll, help: Help): boolean {
  const { hacker, kind } = help;
  // The table makes some rolls on a hacker's behalf, such as an initiative with nobody to race.
  const isTheirs = actor === hacker || (actor === GM && witnesses.length === 1 && witnesses[0] === hacker);
  // A distraction's label names its person, whose part may be in anyone's roll.
  return (isTheirs || kind === 'distraction') && isAmong(modifiers, help);
}

/** A game may add a word to a label. */
function isAmong(modifiers: readonly Modifier[], { label }: Help): boolean {
  return modifiers.some((modifier) => modifier.label.startsWith(label));
}
