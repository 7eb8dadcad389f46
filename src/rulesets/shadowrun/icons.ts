import { characterOf, charactersOf } from '../../kit/character.js';
import { byId, type Named } from '../../model/vocabulary.js';
import { FULL_MONITOR } from './damage.js';
import type { Host } from './host.js';
import type { Kind } from './programs.js';
import type { Persona, Sheet } from './sheet.js';
import type { Decker, Game, IconState, IcState, Running } from './state.js';

/** An Active Icon. Deckers, Agents and IC all use the same operations. */
export interface Icon extends Named {
  readonly role: 'persona' | 'agent' | 'ic';
  readonly skills: Sheet['skills'];
  readonly persona: Persona;
  readonly now: IconState;
  /** The id of the host that it is in or at. */
  readonly host?: string;
  /** Absent for IC. */
  readonly decker?: Decker;
}

/** A decker's own icon, or their Agent's. */
export type Intruder = Icon & { readonly decker: Decker };

function oneSkill(skill: number): Sheet['skills'] {
  return { computer: skill, decking: skill, programming: skill };
}

export function personaIcon(decker: Decker): Intruder {
  const { sheet, now } = decker;
  return {
    id: sheet.id,
    name: sheet.name,
    role: 'persona',
    skills: sheet.skills,
    persona: sheet.deck,
    now: now.icon,
    host: now.at,
    decker,
  };
}

/** An Agent goes wherever its owner does. */
export function agentIcon(decker: Decker): Intruder | undefined {
  const { sheet, now } = decker;
  if (!sheet.agent || !now.agent?.running) return undefined;
  const { name, skill } = sheet.agent;
  return {
    id: `${sheet.id}/agent`,
    name,
    role: 'agent',
    skills: oneSkill(skill),
    persona: sheet.agent,
    now: now.agent,
    host: now.at,
    decker,
  };
}

export function icIcon(ic: IcState): Icon {
  return {
    id: ic.id,
    name: ic.name,
    role: 'ic',
    skills: oneSkill(ic.skill),
    persona: ic.persona,
    now: ic,
    host: ic.host,
  };
}

export function iconsOf(decker: Decker): Intruder[] {
  const agent = agentIcon(decker);
  return agent ? [personaIcon(decker), agent] : [personaIcon(decker)];
}

export function intrudersAt(game: Game, host?: string): Intruder[] {
  return charactersOf(game)
    .filter(({ now }) => host !== undefined && now.at === host)
    .flatMap(iconsOf);
}

export function icAt({ state }: Game, host?: string): IcState[] {
  return state.ic.filter((ic) => ic.host === host && ic.boxes < FULL_MONITOR);
}

/** The icon with this id, unless it has crashed or left, or is IC with nobody to look for. */
export function activeIcon(game: Game, id: string): Icon | undefined {
  const owner = game.state.hackers.find((hacker) => !hacker.exit && (id === hacker.id || id === `${hacker.id}/agent`));
  if (owner) return iconsOf(characterOf(game, owner.id)).find((icon) => icon.id === id);
  const ic = game.state.ic.find((other) => other.id === id && other.boxes < FULL_MONITOR);
  return ic && game.state.hackers.some(({ at, exit }) => at === ic.host && !exit) ? icIcon(ic) : undefined;
}

export function hostOf({ scenario }: Game, { host }: Icon): Host | undefined {
  return host === undefined ? undefined : byId(scenario.nodes, host);
}

export function programOf({ now }: Icon, kind: Kind): Running | undefined {
  return now.programs
    .filter((program) => program.kind === kind && program.rating > 0)
    .sort((a, b) => b.rating - a.rating)[0];
}

/** A one-shot vanishes. Any other program loses `wear` points. */
export function useUp({ now }: Icon, program: Running | undefined, wear = 0): void {
  if (program?.oneShot) now.programs = now.programs.filter(({ id }) => id !== program.id);
  else if (program) program.rating -= wear;
}
