import { briefedNode, openObjectives } from '../../kit/objectives.js';
import { IdLookup } from '../../model/id-lookup.js';
import { nodeOf } from '../../model/network.js';
import { alertOf, BLUE, isLocated } from './alerts.js';
import { canBridge, HIGHEST_LEVEL, levelToControlAi } from './difficulty.js';
import { type Asset, cablesOf, seatOf, type Terminal } from './scenario.js';
import type { Slicer } from './state.js';
import { type Breach, type Bridge, type Step, type StepTable, stepTable, type Work } from './steps.js';

/** A slicer, with the access that they will have once the `ticked` steps succeed. It lasts until the state changes. */
export interface Access extends Slicer {
  readonly steps: StepTable;
  readonly ticked: readonly Step[];
  readonly seat: Terminal;
  /** They have already decrypted the terminal that they sit at, or one with a way in. */
  readonly breached: boolean;
  readonly knownNodes: IdLookup;
  readonly knownAssets: IdLookup;
}

export function accessWith({ scenario, state, sheet, now }: Slicer, ticked: readonly Step[]): Access {
  const { nodes, assets, explored } = now.known;
  const seat = seatOf(scenario, sheet);
  return {
    scenario,
    state,
    sheet,
    now,
    steps: stepTable(scenario),
    ticked,
    seat,
    breached: explored.some((id) => id === seat.id || nodeOf(scenario.nodes, id)?.entry),
    knownNodes: new IdLookup(nodes),
    knownAssets: new IdLookup(assets),
  };
}

/** With the slicer's own ticks. */
export function accessOf(slicer: Slicer): Access {
  return accessAfter(slicer, slicer.now.ticked);
}

/** Each step counts only if it is still open, given those before it. */
export function accessAfter(slicer: Slicer, keys: readonly string[]): Access {
  let access = accessWith(slicer, []);
  for (const key of keys) {
    const step = access.steps.byKey.get(key);
    if (step && canAdd(access, step)) access = accessWith(slicer, [...access.ticked, step]);
  }
  return access;
}

export function canAdd(access: Access, step: Step): boolean {
  return !access.ticked.includes(step) && isListed(access, step) && !whyClosed(access, step);
}

/** Whether the slicer knows of the step, and has not done it yet. */
export function isListed(access: Access, step: Step): boolean {
  const { state, now, seat, breached, knownNodes } = access;
  switch (step.kind) {
    case 'breach':
      return step.terminal.entry ? !now.known.explored.includes(step.id) : !breached && step.terminal === seat;
    case 'bridge':
      return isIn(access) && !step.terminal.entry && !startsFrom(access, step.id) && knownNodes.has(step.id);
    case 'work':
      return isToDo(access, step) && knownNodes.has(step.terminal.id) && (!step.asset || sees(access, step));
    case 'vi':
      return isIn(access) && alertOf(access) > 0 && state.seized === 0;
  }
}

/** They have opened the network, or will have with the ticked steps. */
function isIn({ breached, ticked }: Access): boolean {
  return breached || ticked.some(isFoothold);
}

/** A way in that the same check can go on from. To count a secret one would give its level away. */
export function isFoothold(step: Step): step is Breach {
  return step.kind === 'breach' && !step.terminal.secret;
}

function startsFrom({ now, ticked }: Access, terminal: string): boolean {
  return now.known.explored.includes(terminal) || ticked.some((step) => step.id === terminal && isFoothold(step));
}

function isToDo(access: Access, { action, id, key, asset }: Work): boolean {
  const { known, changes } = access.now;
  switch (action) {
    case 'decrypt':
      return isSeenLocked(access, asset);
    case 'search':
      return !known.searched.includes(id);
    case 'acquire':
      return !known.read.includes(id);
    case 'record':
      return !changes.includes(key);
    default:
      return true;
  }
}

/** A hidden thing can be named in the same check as the Search for it, if the briefing says where it is. */
function sees(access: Access, { id, terminal }: Work): boolean {
  const { scenario, state, knownAssets } = access;
  if (knownAssets.has(id)) return !state.erased.includes(id);
  return (
    isTicked(access, 'search', terminal.id) &&
    openObjectives(access).some((goal) => goal.target === id && briefedNode(scenario.nodes, goal))
  );
}

/** Why a listed step cannot be in the check. One that is ticked already stays open. */
export function whyClosed(access: Access, step: Step): string | undefined {
  if (access.ticked.includes(step)) return undefined;
  if (step.kind === 'bridge') return whyNoBridge(access, step);
  if (step.kind === 'vi') return whyNoVi(access, step);
  return step.kind === 'work' ? whyNoWork(access, step) : undefined;
}

function whyNoVi(access: Access, { level }: Step): string | undefined {
  const needed = levelToControlAi(level);
  return commandLevel(access) < needed ? `It takes a level ${needed} terminal to control it.` : undefined;
}

function whyNoBridge(access: Access, { terminal }: Bridge): string | undefined {
  if (isLocated(access.now) && alertOf(access) >= BLUE) return 'Your terminal has been isolated.';
  if (access.ticked.some(({ kind }) => kind === 'bridge')) return 'One bridge a check.';
  // Whether a secret terminal is within reach is found out only by trying.
  return terminal.secret ? undefined : whyOutOfReach(access, terminal);
}

export function whyOutOfReach(access: Access, terminal: Terminal): string | undefined {
  const { level, uplink } = terminal;
  if (cablesOf(access.scenario.nodes, terminal).some(({ id }) => startsFrom(access, id))) return undefined;
  const from = startingLevel(access);
  if (!canBridge(from, level)) return `A level ${from} terminal bridges no higher than ${2 * from}.`;
  return uplink && !access.sheet.uplink ? 'It needs a direct uplink.' : undefined;
}

/** Where a bridge starts: the highest level that the slicer holds, or decrypts in the same check. */
export function startingLevel({ scenario, now, ticked }: Access): number {
  let level = 0;
  for (const step of ticked) if (isFoothold(step)) level = Math.max(level, step.level);
  for (const id of now.known.explored) level = Math.max(level, nodeOf(scenario.nodes, id)?.level ?? 0);
  return level;
}

function whyNoWork(access: Access, { action, id, terminal, asset }: Work): string | undefined {
  const { seat, breached, ticked } = access;
  if (!controls(access, terminal)) {
    if (!terminal.entry && (breached || ticked.some(gainsTerminal)))
      return 'Seize this terminal, or one that commands it.';
    return `Decrypt ${(terminal.entry ? terminal : seat).name} first, or tick it for the same check.`;
  }
  return action !== 'decrypt' && isSeenLocked(access, asset) && !isTicked(access, 'decrypt', id)
    ? 'Decrypt it first, or tick that for the same check.'
    : undefined;
}

/** A terminal commands those of lower levels, and a level 5 its equals too. A secret one has to be seized. */
export function controls(access: Access, terminal: Terminal): boolean {
  const { sheet, now, ticked } = access;
  if (now.known.explored.includes(terminal.id)) return true;
  if (ticked.some((step) => step.terminal === terminal && gainsTerminal(step))) return true;
  if (terminal.secret || (terminal.uplink && !sheet.uplink)) return false;
  const level = commandLevel(access);
  return level > terminal.level || level === HIGHEST_LEVEL;
}

/** The highest level that the slicer will hold once the ticked steps succeed. */
function commandLevel(access: Access): number {
  let level = startingLevel(access);
  for (const step of access.ticked) {
    // To count a secret terminal's level before it is held would give that level away.
    const isSeat = step.kind === 'breach' && step.terminal === access.seat;
    if (gainsTerminal(step) && (isSeat || !step.terminal?.secret)) level = Math.max(level, step.level);
  }
  return level;
}

export function gainsTerminal({ kind }: Step): boolean {
  return kind === 'breach' || kind === 'bridge';
}

export function isLocked({ now }: Slicer, { id, encrypted }: Asset): boolean {
  return encrypted && !now.known.decrypted.includes(id);
}

function isSeenLocked(access: Access, asset: Asset | undefined): boolean {
  return asset !== undefined && isLocked(access, asset) && access.knownAssets.has(asset.id);
}

export function isTicked({ ticked }: Access, action: string, target: string): boolean {
  return ticked.some((step) => step.action === action && step.id === target);
}
