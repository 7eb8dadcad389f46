import { characterOf } from '../../kit/character.js';
import { undoneObjectives } from '../../kit/objectives.js';
import type { Find } from '../../model/finds.js';
import { nodeById } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { type Access, accessWith, controls } from './access.js';
import { bestPace, type Leg } from './pacing.js';
import { nextStep, routeTo } from './route.js';
import type { Game } from './state.js';

/** Unless its file gives another number, which a tip does not tell. */
export const PASSWORD_BOOSTS = 3;

export function isWorthFetching(game: Game, hacker: string, { file }: Find): boolean {
  const slicer = accessWith(characterOf(game, hacker), []);
  const { password, shortcut } = file;
  if (password !== undefined && repaysPassword(slicer, file.id, password)) return true;
  return shortcut !== undefined && needsCable(slicer, shortcut);
}

/** Compares the job as it stands with the job after the detour. */
function repaysPassword(slicer: Access, file: string, terminal: string): boolean {
  const job = routeTo(slicer, undoneObjectives(slicer));
  if (!slicer.breached || job.steps.length === 0) return true;
  const detour = routeTo(slicer, [errand('acquire', file)]);
  if (detour.steps.length === 0) return false;
  const climbed = detour.legs.reduce((total, { points }) => total + points, 0);
  const eased = job.legs.flatMap((leg, place): Leg[] => {
    const step = job.steps[place];
    if (step && detour.steps.includes(step)) return [];
    const boost = leg.boost + (!step || step.terminal?.id === terminal ? PASSWORD_BOOSTS : 0);
    return [{ ...leg, boost, points: Math.max(0, leg.points - climbed) }];
  });
  const longWay = bestPace(slicer, [...detour.legs, ...eased], detour.steps.length);
  return longWay.worth > bestPace(slicer, job.legs, job.steps.length).worth;
}

/** A bridge along a cable is no easier than any other, so one helps only to a terminal that bridges cannot reach. */
function needsCable(slicer: Access, id: string): boolean {
  if (!slicer.breached) return false;
  const terminal = nodeById(slicer.scenario.nodes, id);
  if (terminal.secret || !slicer.knownNodes.has(id)) return true;
  if (controls(slicer, terminal)) return false;
  return (terminal.uplink && !slicer.sheet.uplink) || !nextStep(slicer, [errand('seize', id)]);
}

function errand(action: string, target: string): Objective {
  return { do: action, target, optional: false, whereabouts: 'known' };
}
