import { union } from 'es-toolkit';
import { characterOf, isHacker } from '../../../kit/character.js';
import { resultOf } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { byId, type Named, type Option } from '../../../model/vocabulary.js';
import { skillAttempt } from '../attempt.js';
import type { Effect, Game } from '../state.js';
import { succeeded } from '../trait.js';
import { pick } from './decker.js';
import { labelOf, nameOfUse } from './effect-words.js';
import { effectsOn, favorsCrew } from './effects.js';
import { endEffects } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { rollOrAsk } from './gm-roll.js';
import type { ProgramId } from './programs.js';
import { conditionOf, nameOf, ownPrograms, recordOf, targetOf } from './scene.js';
import type { Source } from './source.js';
import type { Target } from './targets.js';

interface Dispellable extends Option {
  readonly program: ProgramId;
  readonly caster: string;
  /** Without one, it is a program that its target began with. */
  readonly effect?: Effect;
}

/** The programs on someone that this dispeller could still end. A foe goes only after those that favor the crew. */
export function dispellable(game: Game, by: Named, id: string): Dispellable[] {
  const target = targetOf(game, id);
  const withstood = withstoodBy(game, by);
  const all: Dispellable[] = [
    ...(target ? ownPrograms(game, target) : []).map((program) => ({
      id: program,
      label: nameOfUse(program, false),
      program,
      caster: id,
    })),
    ...effectsOn(game, id)
      .filter(({ casting }) => !withstood.includes(casting))
      .map((effect) => {
        const { program, casting, caster } = effect;
        return { id: `${program}/${casting}`, label: labelOf(game, effect), program, caster, effect };
      }),
  ];
  if (isHacker(game, by.id)) return all;
  return all.filter(({ effect }) => effect && favorsCrew(game, effect));
}

export function dispel(source: Source, id: string, total: number): void {
  const { game, referee, caster: by } = source;
  for (const one of chosenFrom(source, id)) {
    if (one.caster !== by.id && holds(game, referee, one, total)) {
      if (one.program === 'malware') noteFailedDispel(game, by, id);
      announce(referee, EVENTS.withstoodDispel(source, one.label));
    } else if (one.effect) {
      endEffects(game, referee, [one.effect]);
    } else {
      const target = targetOf(game, id) as Target;
      recordOf(game, target).ended.push(one.program);
      announce(referee, EVENTS.dispelled(one.label, target));
    }
  }
}

function chosenFrom({ game, referee, caster, chooser, modifiers }: Source, id: string): Dispellable[] {
  const all = dispellable(game, caster, id);
  if (modifiers.includes('all')) return all;
  if (!chooser) return all.slice(0, 1);
  const options = all.map(({ id, label }) => ({ id, label }));
  const question = `Which program on ${nameOf(game, id)} do you end?`;
  return [byId(all, pick(chooser, referee, question, 'Its caster opposes you.', options))];
}

/** Whether its caster keeps it up against this total. */
function holds(game: Game, referee: Referee, { caster, label: name }: Dispellable, total: number): boolean {
  const label = `Keep ${name} up`;
  const help = "The program's caster keeps it up by matching the Dispel with Hacking.";
  const target = targetOf(game, caster);
  if (!target) {
    const use = { skill: 'hacking', firewall: total, free: true };
    return succeeded(resultOf(skillAttempt(characterOf(game, caster), { id: 'cast', label, help }, use), referee));
  }
  return rollOrAsk(game, referee, target, { trait: 'hacking', label, help, against: total }) === 'success';
}

/** The castings of Malware at which they have had their one try. */
function withstoodBy(game: Game, { id }: Named): readonly number[] {
  const target = targetOf(game, id);
  return (target ? conditionOf(game, target) : byId(game.state.hackers, id)).withstood ?? [];
}

export function noteFailedDispel(game: Game, by: Named, id: string): void {
  const target = targetOf(game, by.id);
  const record = target ? recordOf(game, target) : byId(game.state.hackers, by.id);
  const infections = effectsOn(game, id, 'malware').map(({ casting }) => casting);
  record.withstood = union(record.withstood ?? [], infections);
}
