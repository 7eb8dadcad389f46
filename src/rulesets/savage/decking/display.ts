import { compact, upperFirst } from 'es-toolkit';
import { numeral } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import type { Outside } from '../../../kit/display.js';
import type { AssetView, Effect, Fact, Meter } from '../../../model/view-parts.js';
import { counted, titled } from '../../../model/words.js';
import type { Runner } from '../runner.js';
import type { Game } from '../state.js';
import { isDecker, mostPoints, pointsLeft } from './decker.js';
import { arcaneResistance } from './defenses.js';
import { describe, labelOf, nameOfUse, timeLeft } from './effect-words.js';
import { effectsOn, favorsCrew, isHostile } from './effects.js';
import { distanceOf, paceOf } from './pace.js';
import { baseCost, PROGRAMS } from './programs.js';
import { benniesOf, conditionOf, nameOf, ownPrograms, standingFoes } from './scene.js';
import type { Target } from './targets.js';

export function sceneFace(game: Game): Outside | undefined {
  const { targets } = game.scenario;
  if (targets.length === 0) return undefined;
  return {
    guise: 'The scene',
    caption: `${counted(standingFoes(game).length, 'foe')} standing`,
    look: { emblem: 'sword' },
    facts: [],
    effects: [],
    entries: [],
    occupants: charactersOf(game).flatMap(({ sheet }) => (isDecker(sheet) ? [sheet.id] : [])),
    assets: targets.map((target) => targetView(game, target)),
  };
}

function targetView(game: Game, target: Target): AssetView {
  const { id, name, kind, firewall, toughness, unplugged, ally, language } = target;
  const distance = distanceOf(game, target);
  const pace = paceOf(game, target);
  const { out, shaken, wounds, fatigue, holdsFire, wiped } = conditionOf(game, target);
  const effects = effectsOn(game, id);
  const conditions = compact([
    shaken && 'Shaken',
    holdsFire && 'Holding fire',
    ...effects.map((one) => labelOf(game, one)),
  ]);
  const facts: (Fact | false)[] = [
    !ally && { label: 'Firewall', value: String(firewall) },
    toughness !== undefined && { label: 'Toughness', value: String(toughness) },
    unplugged && { label: 'Unplugged' },
    language !== undefined && { label: 'Speaks', value: language },
    distance !== undefined && !out && { label: 'Distance', value: String(distance) },
    (distance !== undefined || pace !== target.pace) && !out && { label: 'Pace', value: String(pace) },
    wiped !== undefined && { label: 'Memory', value: wiped },
    arcaneResistance(target) > 0 && { label: 'Arcane Resistance', value: numeral(-arcaneResistance(target)) },
    wounds > 0 && !out && { label: 'Wounds', value: String(wounds) },
    benniesOf(game, target) > 0 && !out && { label: 'Bennies', value: String(benniesOf(game, target)) },
    fatigue > 0 && { label: 'Fatigue', value: String(fatigue) },
    ...ownPrograms(game, target).map((program) => ({ label: 'Running', value: nameOfUse(program, false) })),
    ...effects.map((effect): Fact => {
      const { label, gives } = describe(game, effect);
      return {
        label,
        value: [gives, timeLeft(game, effect)].filter(Boolean).join(', '),
        tone: favorsCrew(game, effect) ? 'good' : 'bad',
      };
    }),
  ];
  const state =
    out?.replace(/^(is|has) /, '') ?? ([...new Set(conditions)].join(', ') || (ally ? 'with you' : 'standing'));
  return { id, name, kind, state, facts: facts.filter((fact) => fact !== false), undiscovered: false };
}

export function deckerMeters(runner: Runner): Meter[] {
  const { sheet, now } = runner;
  const points: Meter = {
    label: 'Points (PP)',
    value: pointsLeft(runner),
    max: mostPoints(sheet),
    tone: 'good',
    help: 'Program Points. Rest restores them, and Bennies cannot.',
  };
  const fatigue: Meter = {
    label: 'Fatigue',
    value: Math.min(now.fatigue, 2),
    max: 2,
    tone: 'bad',
    help: 'Each level is −1 on Trait rolls, and the third incapacitates.',
  };
  return [...(isDecker(sheet) ? [points] : []), ...(now.fatigue > 0 ? [fatigue] : [])];
}

const BACKFIRES = {
  'die-for-good': 'has lost a Hacking die type for good',
  'die-for-now': 'has lost a Hacking die type for this encounter',
  madness: 'suffers a week of madness',
};

export function backfireEffects({ sheet, now }: Runner): Effect[] {
  return [...new Set(now.backfires)].map((backfire) => ({
    label: 'Backfire',
    value: backfire === 'madness' ? backfire : 'lost die',
    tone: 'bad',
    help: `${sheet.name} ${BACKFIRES[backfire]}.`,
  }));
}

const JACKED_IN: Effect = {
  label: 'Jacked in',
  help: 'Your mind is in the network. Your body is Vulnerable, and you can run no programs.',
};

export function deckerEffects(runner: Runner): Effect[] {
  const { scenario, sheet, now } = runner;
  return [
    ...(now.stunned
      ? [
          {
            label: 'Stunned',
            tone: 'bad',
            help: 'No actions until a Vigor roll, made at the start of each turn.',
          } as const,
        ]
      : []),
    ...(now.sessions.length > 0 && scenario.targets.length > 0 ? [JACKED_IN] : []),
    ...backfireEffects(runner),
    ...effectsOn(runner, sheet.id).map((effect): Effect => {
      const { label, gives } = describe(runner, effect);
      return {
        label,
        value: timeLeft(runner, effect),
        tone: isHostile(runner, effect) ? 'bad' : 'good',
        help: `${upperFirst(gives)}.`,
      };
    }),
  ];
}

export function deckerFacts({ sheet }: Runner): Fact[] {
  if (!isDecker(sheet)) return [];
  const programs = [...new Set(sheet.programs)].map((id) => ({
    label: PROGRAMS[id].label,
    value: `${baseCost(PROGRAMS[id])} PP`,
  }));
  return [{ label: 'Rank', value: titled(sheet.rank) }, { label: 'Armor', value: String(sheet.armor) }, ...programs];
}

export function deckerEpilogue(runner: Runner): string[] {
  const { state, sheet, now } = runner;
  return [
    ...now.backfires
      .filter((backfire) => backfire !== 'die-for-now')
      .map((backfire) => `${sheet.name} ${BACKFIRES[backfire]}.`),
    ...(now.fatigue > 0 ? [`${sheet.name} has ${now.fatigue} Fatigue.`] : []),
    ...state.effects
      .filter(({ caster, program }) => caster === sheet.id && program === 'malware')
      .map(({ on }) => `${nameOf(runner, on)} still carries ${sheet.name}'s Malware.`),
    // Said once, with the first decker's news.
    ...(sheet.id === runner.scenario.hackers.find(isDecker)?.id ? state.targets : []).flatMap(({ id, wiped }) =>
      wiped ? [`${nameOf(runner, id)} ${wiped}.`] : [],
    ),
  ];
}
