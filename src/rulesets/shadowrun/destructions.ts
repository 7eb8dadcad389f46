import { type Destruction, disabling } from '../../kit/destruction.js';
import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Game } from './state.js';

function isUnderWay({ state }: Game, goal: Objective): boolean {
  return state.hackers.some(({ tasks }) =>
    tasks.some(({ kind, target }) => kind === goal.do && target === goal.target),
  );
}

const disablingDevice = disabling(['control', 'edit', 'upload'], isUnderWay);

/** A file is lost with the datastore that holds it. */
const disablingStore: Destruction<Game> = {
  ...disablingDevice,
  neededFor({ scenario }, { target }) {
    const host = nodeOf(scenario.nodes, target);
    const store = host?.files.find(({ id }) => id === target)?.in;
    return host?.devices.find(({ id }) => id === store);
  },
};

export const destructions: readonly Destruction<Game>[] = [disablingDevice, disablingStore];
