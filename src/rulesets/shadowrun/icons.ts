import { compiled } from '../../model/compiled.js';
import { nodeById } from '../../model/network.js';
import { type Audience, GM_ONLY, type Named } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import { FULL_MONITOR, woundModifier } from './damage.js';
import type { Host } from './host.js';
import { type Kind, WEAPONS } from './programs.js';
import type { Persona, Reality, Sheet } from './sheet.js';
import type { Decker, Game, HackerState, HostState, IconState, IcState, Running } from './state.js';

/** An Active Icon. Deckers, Agents and IC all use the same operations. */
export interface Icon extends Named {
  readonly game: Game;
  readonly role: 'persona' | 'agent' | 'ic';
  readonly skills: Sheet['skills'];
  readonly persona: Persona;
  readonly now: IconState;
  /** The id of the host that it is in or at. */
  readonly host: string | undefined;
  /** IC has none. */
  readonly decker: Decker | undefined;
}

/** A decker's own icon, or their Agent's. */
export type Intruder = Icon & { readonly decker: Decker };

export function isIntruder(icon: Icon): icon is Intruder {
  return icon.decker !== undefined;
}

/** The icon of the person at the deck. */
export function isPersona(icon: Icon): icon is Intruder & { readonly role: 'persona' } {
  return icon.role === 'persona';
}

/** Whether it is the icon of a decker who is in this reality. An Agent feels none of them. */
export function isIn(icon: Icon, reality: Reality): boolean {
  return isPersona(icon) && icon.decker.now.reality === reality;
}

function oneSkill(skill: number): Sheet['skills'] {
  return { computer: skill, decking: skill, programming: skill };
}

export function deckerOf({ scenario, state }: Game, now: HackerState): Decker {
  return { scenario, state, sheet: scenario.hackers.find(({ id }) => id === now.id) as Sheet, now };
}

export function personaIcon(decker: Decker): Intruder {
  const { sheet, now } = decker;
  return {
    id: sheet.id,
    name: sheet.name,
    game: decker,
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
  return {
    id: agentId(sheet),
    name: sheet.agent.name,
    game: decker,
    role: 'agent',
    skills: oneSkill(sheet.agent.skill),
    persona: sheet.agent,
    now: now.agent,
    host: now.at,
    decker,
  };
}

const agentId = compiled(({ id }: Sheet) => `${id}/agent`);

export function icIcon(game: Game, ic: IcState): Icon {
  return {
    id: ic.id,
    name: ic.name,
    game,
    role: 'ic',
    skills: oneSkill(ic.skill),
    persona: ic.persona,
    now: ic,
    host: ic.host,
    decker: undefined,
  };
}

/** What the crew knows a security decker by. Their icon's id would say how much IC came before them. */
export function personId({ host, name }: Icon): string {
  return `${host}/${slug(name)}`;
}

/** A Frame rolls as the icon that it rides on, under its own name. */
export function frameIcon<Rider extends Icon>(icon: Rider, { name }: Running): Rider {
  return { ...icon, name };
}

/** The icons of the deckers who are still in the run: all of them, or those at one host. */
export function intruders(game: Game, host?: string): Intruder[] {
  const icons: Intruder[] = [];
  for (const hacker of game.state.hackers) {
    if (hacker.exit || (host !== undefined && hacker.at !== host)) continue;
    const decker = deckerOf(game, hacker);
    const agent = agentIcon(decker);
    icons.push(personaIcon(decker));
    if (agent) icons.push(agent);
  }
  return icons;
}

export function isRunningAt(ic: IcState, host: string | undefined): boolean {
  return ic.host === host && ic.boxes < FULL_MONITOR;
}

export function icAt({ state }: Game, host: string | undefined): IcState[] {
  return state.ic.filter((ic) => isRunningAt(ic, host));
}

/** IC takes passes only while it has somebody to look for. */
export function isActive({ state }: Game, ic: IcState): boolean {
  return state.hackers.some(({ at, exit }) => !exit && isRunningAt(ic, at));
}

/** The icon with this id, unless it has crashed or left, or is IC that is not active. */
export function activeIcon(game: Game, id: string): Icon | undefined {
  const { hackers, ic: all } = game.state;
  for (const hacker of hackers)
    if (hacker.id === id) return hacker.exit ? undefined : personaIcon(deckerOf(game, hacker));
  for (const ic of all) if (ic.id === id) return isActive(game, ic) ? icIcon(game, ic) : undefined;
  for (const hacker of hackers) {
    const agent = !hacker.exit && hacker.agent && agentIcon(deckerOf(game, hacker));
    if (agent && agent.id === id) return agent;
  }
  return undefined;
}

/** Who hears of what it does to itself. */
export function audienceOf({ decker }: Icon): Audience {
  return decker ? [decker.sheet.id] : GM_ONLY;
}

export function hostOf({ game, host }: Icon): Host | undefined {
  return host === undefined ? undefined : nodeById(game.scenario.nodes, host);
}

export function hostState({ state }: Game, host: string | undefined): HostState {
  return state.hosts.find(({ id }) => id === host) as HostState;
}

/** In this Combat Turn, counting any that it is taking now. */
export function passesLeft({ game, id }: Icon): number {
  return game.state.passes.reduce((count, pass) => (pass === id ? count + 1 : count), 0);
}

/** A decker's own icon also suffers from their Stun and Physical damage. */
export function woundsOf(icon: Icon): number {
  const body = isPersona(icon) ? woundModifier(icon.decker.now.stun) + woundModifier(icon.decker.now.physical) : 0;
  return woundModifier(icon.now.boxes) + body;
}

/** The best of its kind that has not worn out. */
export function programOf({ now }: Icon, kind: Kind): Running | undefined {
  let best: Running | undefined;
  for (const program of now.programs) if (program.kind === kind && program.rating > (best?.rating ?? 0)) best = program;
  return best;
}

/** A one-shot vanishes. Any other program loses `wear` points. */
export function useUp({ now }: Icon, program: Running | undefined, wear = 0): void {
  if (program?.oneShot) now.programs = now.programs.filter(({ id }) => id !== program.id);
  else if (program) program.rating -= wear;
}

export function weaponsOf({ now }: Icon): Running[] {
  return now.programs.filter(({ kind }) => WEAPONS.includes(kind));
}
