import { mapValues } from 'es-toolkit';
import { nonZero } from '../../dice/roll.js';
import type { CrewSources } from '../../kit/crew-numbers.js';
import type { CrewRules } from '../../kit/heist-rules.js';
import type { Check } from '../../model/checks.js';
import { alertOf } from './alerts.js';
import type { ComputersRequests } from './computers-check.js';
import { CREW_LEVELS, type Skill, writtenSkill } from './crew-skills.js';
import { opposition, skillDice } from './difficulty.js';
import { diceOf, type Pool, poolOf, type Symbols, succeeded } from './narrative-dice.js';
import { DespairingRoll } from './narrative-roll.js';
import { isAnyonePursued } from './pursuit.js';
import type { Game } from './state.js';

const BOOSTS = 'Assist';
const SETBACKS = 'Bungled assist';
const MOST_BOOSTS = 2;

const SKILL_CHECK: Check<Pool, Symbols, ComputersRequests> = {
  outcomes: [
    { id: 'success', label: 'Success', tone: 'good' },
    { id: 'failure', label: 'Failure', tone: 'bad' },
    { id: 'despair', label: 'Failure, with a Despair', tone: 'bad' },
  ],
  pool: diceOf,
  roll: (pool, referee, requests) => referee.roll(requests.request, new DespairingRoll(pool, false, requests)),
  outcome: (symbols) => (succeeded(symbols) ? 'success' : symbols.despairs > 0 ? 'despair' : 'failure'),
};

export const CREW: CrewRules<Skill, Symbols, Game> = {
  ...CREW_LEVELS,
  expert: { characteristic: 3, ranks: 2 },
  names: { sneak: 'Stealth', talk: 'Deception', force: 'Athletics', tinker: 'Mechanics', notice: 'Perception' },
  written: writtenSkill,
  // Intrusion Points are the slicers' burden, but an alert or a pursuit is felt all through the building.
  roll({ level: { characteristic, ranks } }, difficulty, request, game) {
    const alert = Math.min(1, alertOf(game));
    const pursuit = Number(isAnyonePursued(game));
    return {
      check: SKILL_CHECK,
      terms: poolOf(skillDice(characteristic, ranks), opposition(difficulty.value, [], alert + pursuit), 0, 0),
      requests: {
        request,
        modifiers: () =>
          nonZero([
            { label: 'Alert: upgrades', value: alert },
            { label: 'Pursuit: upgrades', value: pursuit },
          ]),
      },
    };
  },
  isHindered: isAnyonePursued,
  blunders: ['despair'],
  assist(given, symbols) {
    const soFar = (label: string): number => given.find((modifier) => modifier.label === label)?.value ?? 0;
    const boosts = succeeded(symbols) ? (symbols.triumphs > 0 ? 2 : 1) : 0;
    return [
      { label: BOOSTS, value: Math.min(MOST_BOOSTS, soFar(BOOSTS) + boosts) },
      { label: SETBACKS, value: soFar(SETBACKS) - Math.min(1, symbols.despairs) },
    ];
  },
  mostAssist: MOST_BOOSTS,
  assistHelp:
    "A success adds a Boost die to the slicer's next check, or two with a Triumph, up to two in all. A Despair adds a Setback die.",
};

/** Anyone can roll any skill, so none needs a stand-in. */
export const CREW_SOURCES: CrewSources = mapValues(CREW.names, (name) => [name]);
