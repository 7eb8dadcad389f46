import { sumBy } from 'es-toolkit';
import type { Icon } from './icons.js';
import type { Sheet } from './sheet.js';
import { storedPrograms } from './start.js';
import type { IcState, Running } from './state.js';

/** What an Active Icon runs on. */
export interface Hardware {
  readonly mpcp: number;
  readonly memory: number;
  readonly io: number;
}

/** In Mp. A host has room and speed for whatever its IC asks. */
const AMPLE = 1_000_000;

export function hardwareOf({ role, decker, skills }: Icon): Hardware {
  if (!decker) return { mpcp: skills.decking, memory: AMPLE, io: AMPLE };
  return role === 'agent' ? agentHardware(decker.sheet) : decker.sheet.deck;
}

/** It matches its owner's deck, but for an MPCP of its own skill. */
export function agentHardware({ deck, agent }: Sheet): Hardware {
  return { mpcp: agent?.skill ?? 0, memory: agent?.memory ?? deck.memory, io: agent?.io ?? deck.io };
}

/** All that it owns, loaded or not. */
export function programsOwnedBy({ role, decker, now }: Icon): readonly Running[] {
  if (!decker) return (now as IcState).stored ?? [];
  const { programs, agent } = decker.sheet;
  return storedPrograms(role === 'agent' && agent ? agent.programs : programs);
}

export function isLoaded({ now }: Icon, { id }: Running): boolean {
  return now.programs.some((running) => running.id === id);
}

export function isLoading(icon: Icon, { id }: Running): boolean {
  return (
    icon.decker?.now.tasks.some(({ kind, target, by }) => kind === 'load' && target === id && by === icon.id) ?? false
  );
}

/** A program that is still loading has its room set aside. */
export function freeMemory(icon: Icon): number {
  const coming = programsOwnedBy(icon).filter((program) => isLoading(icon, program));
  return hardwareOf(icon).memory - sumBy([...icon.now.programs, ...coming], ({ size }) => size);
}
