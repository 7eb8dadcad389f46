import { actionsOf, type Rule } from '../../../kit/action.js';
import { confide, notesOf } from '../../../kit/notes.js';
import { heistIn } from '../../../model/heist.js';
import { crewActor, type Named } from '../../../model/vocabulary.js';
import { type Host, isInRange } from '../host.js';
import type { Game } from '../state.js';
import { deckerAction, GROUPS } from './kinds.js';

// Enhanced Reality shows anybody what a business gives out for free. That takes no decking.

const READ: Rule = {
  id: 'read-broadcast',
  label: 'Read the broadcast of',
  help: 'Enhanced Reality shows what a nearby business tells every passer-by. It is free, takes no roll, and is not noticed.',
};

function noteOn(reader: Named, { name, broadcast }: Host): string {
  return `${name} tells ${reader.name}: ${broadcast}`;
}

function isNews({ state }: Game, actor: string, reader: Named, host: Host): boolean {
  return host.broadcast !== undefined && !notesOf(state, actor).some(({ text }) => text === noteOn(reader, host));
}

export const readBroadcast = deckerAction({
  ...READ,
  group: GROUPS.look,
  targets: ({ game }) => game.scenario.nodes,
  applies: ({ id, decker }, host) =>
    isNews(decker, id, decker.sheet, host) && isInRange(decker.sheet, host) && decker.now.known.nodes.includes(host.id),
  closed: ({ decker }) => (decker.now.reality === 'er' ? undefined : 'It shows only in Enhanced Reality.'),
  perform: ({ id, decker }, { referee, target: host }) =>
    confide(decker.state, referee, id, noteOn(decker.sheet, host)),
  describe: () => ({ takes: 'free' }),
});

const memberAction = actionsOf((game: Game, actor) => {
  const sheet = heistIn(game.scenario).crew.find(({ id }) => crewActor(id) === actor);
  return sheet && { game, actor, sheet };
});

/** The crew is on the spot, and each of them is taken to have a datajack and a radio. */
export const crewReadsBroadcast = memberAction({
  ...READ,
  group: { label: 'Enhanced Reality' },
  targets: ({ game }) => game.scenario.nodes,
  applies: ({ game, actor, sheet }, host) =>
    isNews(game, actor, sheet, host) &&
    host.wireless &&
    game.state.hackers.some(({ known }) => known.nodes.includes(host.id)),
  perform: ({ game, actor, sheet }, { referee, target: host }) =>
    confide(game.state, referee, actor, noteOn(sheet, host)),
  describe: () => ({ takes: 'free' }),
});
