import type { Action, Rule } from '../../kit/action.js';
import { DISABLED, deviceState, switchDevice } from '../../kit/assets.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { hackersAreOut } from '../../kit/objectives.js';
import { type Attempt, resultOf } from '../../model/checks.js';
import { compiled } from '../../model/compiled.js';
import { bad, events } from '../../model/events.js';
import type { CheckDifficulty, Place } from '../../model/heist.js';
import { bringAbout } from '../../model/heist-state.js';
import { nodeById } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import type { Device } from '../../model/scenario.js';
import { crewActor, type Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import { checkText, credit, crewAct, isSuccess, type Member, memberActions, skillCheck, THE_ROUND } from '../member.js';
import { barOf, knownWaysFrom, obstaclesOn, type Way, watcherOf } from '../places.js';
import { clearWalksFrom, type Walks } from '../walks.js';

const GROUP = { label: 'Move' };

const ALARM_ON_FAILURE = 'Failure raises the alarm';

const EVENTS = events({
  went: (sheet: Named, to: Place) => ({ ...crewAct(sheet, `goes to ${to.name}.`), quote: to.description }),
  slipped: (sheet: Named, camera: Named) => ({
    ...crewAct(sheet, `slips past ${camera.name}.`, 'good'),
    scenes: ['Wait for it. Now.', 'There is a blind spot, just wide enough.', 'Low, slow, and along the wall.'],
  }),
  seen: ({ id, name }: Named, camera: Named) => ({
    ...bad(`${camera.name} catches ${name} going by.`),
    yours: { actor: crewActor(id), text: `${camera.name} catches you going by.` },
    scenes: ['Half a second too slow.', 'The blind spot is not where it should be.', 'One step too wide.'],
  }),
  opened: (sheet: Named, verb: string, bar: Named) => crewAct(sheet, `${verb} ${bar.name}.`, 'good'),
  held: ({ id, name }: Named, bar: Named) => ({
    ...bad(`${bar.name} holds against ${name}.`),
    yours: { actor: crewActor(id), text: `${bar.name} holds against you.` },
    scenes: ['It does not budge.', 'Something slips, loudly.', 'It is better built than it looks.'],
  }),
  waits: (sheet: Named, to: Named) => ({ ...crewAct(sheet, `waits for the way to ${to.name}.`), routine: true }),
});

const GO: Rule = {
  id: 'go',
  label: 'Go to',
  help: 'Moves you to a place next to yours. Past a camera that still records it takes a roll. If you fail you get there, and the alarm goes up.',
};

export const WALK: Rule = {
  id: 'walk',
  label: 'Walk to',
  help: 'Moves you one place a round, by ways that are clear, until you are there or they no longer are. You can still act in any of those rounds.',
};

const OPENINGS = {
  tinker: {
    verb: 'works open',
    rule: { id: 'tinker', label: 'Work open', help: 'Opens a barred way for everyone. A failure raises the alarm.' },
  },
  force: {
    verb: 'forces',
    rule: {
      id: 'force',
      label: 'Force',
      help: 'Opens a barred way for everyone. It raises the alarm, whatever you roll.',
    },
  },
};

export type Opening = keyof typeof OPENINGS;

interface Exit extends Named {
  readonly way: Way;
}

function exitsOf(member: Member): Exit[] {
  return knownWaysFrom(member, member.now.at).map((way) => ({ id: way.to.id, name: way.to.name, way }));
}

interface Walk extends Named {
  readonly ways: readonly Way[];
}

const listOf = compiled((walks: Walks): readonly Walk[] =>
  [...walks.values()].flatMap((ways) => {
    const end = ways.at(-1)?.to;
    return end ? [{ id: end.id, name: end.name, ways }] : [];
  }),
);

function arrive(member: Member, referee: Referee, { to }: Way): void {
  member.now.at = to.id;
  credit(member, GO.id, to.id);
  referee.tell(EVENTS.went(member.sheet, to), 'everyone');
}

export function sneakCheck(member: Member, way: Way): Attempt {
  return skillCheck(member, GO, { skill: 'sneak', on: way.to.name });
}

/** Only for a way that is not `impossible`. */
export function openingCheck(member: Member, way: Way, skill: Opening): Attempt {
  const difficulty = way.inner.difficulty as CheckDifficulty;
  return skillCheck(member, OPENINGS[skill].rule, { skill, difficulty, on: barOf(member, way)?.name });
}

function raiseAlarm({ scenario, state }: Member, device: Device): void {
  bringAbout(state, [{ alarm: 'up', at: nodeById(scenario.nodes, device.id).id }]);
}

export function movingActions(game: HeistRules): Action[] {
  const memberAction = memberActions(game);

  const go = memberAction({
    ...GO,
    group: GROUP,
    targets: exitsOf,
    closed(member, { way }) {
      const bar = barOf(member, way);
      return bar && `${bar.name} is ${deviceState(member, bar.id)}.`;
    },
    cost: THE_ROUND,
    roll: (member, { way }) => watcherOf(member, way) && sneakCheck(member, way),
    perform(member, { referee, target: { way }, attempt }): void {
      const { sheet } = member;
      const camera = watcherOf(member, way);
      if (camera && attempt) {
        const isUnseen = isSuccess(attempt, resultOf(attempt, referee));
        referee.tell((isUnseen ? EVENTS.slipped : EVENTS.seen)(sheet, camera), 'everyone');
        credit(member, isUnseen ? 'sneak' : 'seen', camera.id);
        if (!isUnseen) raiseAlarm(member, camera);
      }
      arrive(member, referee, way);
    },
    describe(member, { way }) {
      const camera = watcherOf(member, way);
      return camera ? { takes: `${game.crew.names.sneak} · past ${camera.name}`, risk: ALARM_ON_FAILURE } : {};
    },
  });

  const walk = memberAction({
    ...WALK,
    group: { label: 'Places further off', folded: true },
    targets: (member: Member) => listOf(clearWalksFrom(member, member.now.at)),
    // A single step is a walk only as the last of a longer one.
    applies: ({ now }, { id, ways }) => ways.length > 1 || id === now.heading,
    cost: THE_ROUND,
    perform(member, { referee, target: { id, ways } }): void {
      arrive(member, referee, ways[0] as Way);
      if (ways.length > 1) member.now.heading = id;
    },
    describe(_, { ways }) {
      const passed = listed(ways.slice(0, -1).map(({ to }) => to.name));
      return { takes: `${counted(ways.length, 'round')}${passed && ` · by ${passed}`}` };
    },
  });

  const opening = (skill: Opening): Action =>
    memberAction({
      ...OPENINGS[skill].rule,
      group: GROUP,
      targets: (member: Member) =>
        exitsOf(member).flatMap((exit) => {
          const bar = barOf(member, exit.way);
          return bar && exit.way.inner.difficulty !== 'impossible' ? [{ ...exit, name: bar.name, bar }] : [];
        }),
      cost: THE_ROUND,
      roll: (member, { way }) => openingCheck(member, way, skill),
      perform(member, { referee, target: { bar }, attempt }): void {
        const { sheet } = member;
        const isOpened = isSuccess(attempt, resultOf(attempt, referee));
        if (!isOpened || skill === 'force') raiseAlarm(member, bar);
        referee.tell(isOpened ? EVENTS.opened(sheet, OPENINGS[skill].verb, bar) : EVENTS.held(sheet, bar), 'everyone');
        credit(member, isOpened ? skill : 'held', bar.id);
        if (isOpened) switchDevice(member, referee, bar, bar.whenOperated ?? DISABLED);
      },
      describe(_, { way }) {
        const check = checkText(game, { skill, difficulty: way.inner.difficulty as CheckDifficulty });
        return { takes: check, risk: skill === 'force' ? 'Raises the alarm' : ALARM_ON_FAILURE };
      },
    });

  const waitForWay = memberAction({
    id: 'wait-for-way',
    label: 'Wait until the way is open to',
    help: 'The rounds go on without you, until a device on that way is dealt with. You can still act in any of them.',
    group: GROUP,
    targets: exitsOf,
    applies: (member, { way }) => obstaclesOn(member, way) > 0 && !hackersAreOut(member),
    cost: THE_ROUND,
    perform(member, { referee, target: { way } }): void {
      member.now.waiting = { place: way.to.id, obstacles: obstaclesOn(member, way) };
      referee.tell(EVENTS.waits(member.sheet, way.to), 'everyone');
    },
  });

  return [go, walk, opening('tinker'), opening('force'), waitForWay];
}
