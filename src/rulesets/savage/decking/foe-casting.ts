import { partition } from 'es-toolkit';
import { modifierTotal } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import { GM, type Named } from '../../../model/vocabulary.js';
import { listed } from '../../../model/words.js';
import { joined } from '../modifiers.js';
import { isHindered, type Sheet, UNPLUGGED } from '../sheet.js';
import type { Game } from '../state.js';
import type { TraitResult } from '../trait.js';
import { isDecker, isExhausted, loseRunningPrograms, mostPoints } from './decker.js';
import { defenseOf, sightModifiers } from './defenses.js';
import { dispellable, noteFailedDispel } from './dispel.js';
import { nameOfUse } from './effect-words.js';
import { effectsOn, isHostile, isWilling } from './effects.js';
import { announce, EVENTS } from './events.js';
import { baseCost, PROGRAMS, type ProgramId, totalCost } from './programs.js';
import { resolveCasting } from './resolution.js';
import { conditionOf, isOut, nameOf, recordOf, runsOwn, standingFoes } from './scene.js';
import { putOut } from './target-harm.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

/** The rest need a person to decide what they are for. */
export const FOE_PROGRAMS: readonly ProgramId[] = [
  ...(['arcane-protection', 'blind', 'boost-lower-trait', 'confusion', 'deflection', 'dispel', 'entangle'] as const),
  ...(['sloth-speed', 'stun', 'blast', 'bolt', 'burst', 'fear', 'invisibility', 'slumber'] as const),
];

export interface FoeCasting extends Named {
  readonly program: ProgramId;
  readonly on: Target | Sheet;
  readonly hostile: boolean;
}

export function isCaster({ ally, unplugged, programs, traits }: Target): boolean {
  return programs.length > 0 && !ally && !unplugged && Object.hasOwn(traits, 'hacking');
}

export function foePointsLeft(game: Game, foe: Target): number {
  return Math.max(0, mostPoints(foe) - (conditionOf(game, foe).spent ?? 0));
}

/** What a foe can pay for and would gain by, in the order of its programs. */
export function castingsFor(game: Game, foe: Target): FoeCasting[] {
  if (!isCaster(foe)) return [];
  return [...new Set(foe.programs)]
    .filter((program) => FOE_PROGRAMS.includes(program) && baseCost(PROGRAMS[program]) <= foePointsLeft(game, foe))
    .flatMap((program) => {
      const { aim } = PROGRAMS[program];
      const victims = aim === 'friend' ? [] : crewExposedTo(game, program).filter(isPluggedIn);
      const friends = aim === 'foe' ? [] : [foe, ...standingFoes(game).filter((one) => one !== foe && !one.unplugged)];
      return [...victims, ...friends].map((on) => {
        const hostile = isWilling(game, on.id);
        return {
          id: `${program}/${on.id}`,
          name: `${nameOfUse(program, hostile)} on ${on.name}`,
          program,
          on,
          hostile,
        };
      });
    })
    .filter((casting) => isOfUse(game, foe, casting));
}

/** The hackers and allies on whom a hostile program can work, the deckers first. */
export function crewExposedTo(game: Game, program: ProgramId): (Target | Sheet)[] {
  const allies = game.scenario.targets.filter((target) => target.ally && !isOut(game, target));
  if (PROGRAMS[program].starred) return allies.filter(({ kind }) => kind !== 'person');
  const sheets = charactersOf(game).map(({ sheet }) => sheet);
  return [...partition(sheets, isDecker).flat(), ...allies];
}

function isPluggedIn(one: Target | Sheet): boolean {
  return !('kind' in one ? one.unplugged : isHindered(one, UNPLUGGED));
}

function isOfUse(game: Game, foe: Target, { program, on, hostile }: FoeCasting): boolean {
  if (program === 'dispel') return dispellable(game, foe, on.id).length > 0;
  if (program === 'stun' && game.state.hackers.some(({ id, stunned }) => id === on.id && stunned)) return false;
  if (!hostile && runsOwn(game, on, program)) return false;
  return !effectsOn(game, on.id, program).some((effect) => isHostile(game, effect) === hostile);
}

const HELP = "Hacking against the victim's Firewall, or 4 for its own side. A failure costs 1 PP.";

/** `mayWiden` lets the GM pay for an area. */
export function castAsFoe(game: Game, referee: Referee, foe: Target, casting: FoeCasting, mayWiden: boolean): void {
  const { name, program, on, hostile } = casting;
  const { area, modifiers: known = [] } = PROGRAMS[program];
  const canWiden =
    known.some(({ id }) => id === 'medium') && totalCost(PROGRAMS[program], ['medium'], 1) <= foePointsLeft(game, foe);
  const others = hostile && (area || (mayWiden && canWiden)) ? askWhoElse(game, referee, foe, casting) : [];
  const modifiers = others.length > 0 && !area ? ['medium'] : [];
  const defense = defenseOf(game, program, hostile, on.id);
  const { grade, total } = rollFor(game, referee, foe, {
    trait: 'hacking',
    label: name,
    help: HELP,
    against: defense.firewall,
    modifiers: on === foe ? defense.modifiers : joined(defense.modifiers, sightModifiers(game, foe, on)),
    // A hacker's Firewall is their own affair.
    witnesses: 'kind' in on ? 'everyone' : [on.id],
  }) as TraitResult;
  const source = { game, referee, caster: foe, program, modifiers, hostile };
  const rolled = total - modifierTotal(defense.modifiers);
  const best = grade === 'critical-failure' ? 0 : resolveCasting(source, [on.id, ...others], rolled);
  const condition = recordOf(game, foe);
  condition.spent = (condition.spent ?? 0) + (best === 0 ? 1 : totalCost(PROGRAMS[program], modifiers, 1));
  if (best === 0 && program === 'dispel') noteFailedDispel(game, foe, on.id);
  if (grade === 'critical-failure') backlash(game, referee, foe);
}

const NOBODY = { id: '@nobody', label: 'Nobody else' };

/** Who stands in an area is for the GM to say. The Unplugged can be caught in one. */
function askWhoElse(game: Game, referee: Referee, foe: Target, { name, program, on }: FoeCasting): string[] {
  const help = PROGRAMS[program].area ? 'It covers an area.' : 'Anyone else makes it a medium area, for 2 PP more.';
  let rest = crewExposedTo(game, program).flatMap((one) => (one.id === on.id ? [] : [{ id: one.id, label: one.name }]));
  const caught: string[] = [];
  while (rest.length > 0) {
    const soFar = caught.length > 0 ? `, and catches ${listed(caught.map((id) => nameOf(game, id)))}` : '';
    const label = `${foe.name} runs ${name}${soFar}. Who else is caught?`;
    const answer = referee.choose({ actor: GM, topic: 'program', label, help, usual: NOBODY.id }, [NOBODY, ...rest]);
    if (answer === NOBODY.id) break;
    caught.push(answer);
    rest = rest.filter(({ id }) => id !== answer);
  }
  return caught;
}

function backlash(game: Game, referee: Referee, foe: Target): void {
  const condition = recordOf(game, foe);
  loseRunningPrograms(game, referee, foe);
  condition.ended = [...foe.running];
  announce(referee, EVENTS.fatigued(foe, ++condition.fatigue));
  if (isExhausted(condition.fatigue)) putOut(game, referee, foe, 'has collapsed from Fatigue');
}
