import { clamp, compact } from 'es-toolkit';
import type { Random } from '../../dice/random.js';
import type { Grade, Intent, Place } from '../../kit/preparation.js';
import type { Difficulty } from '../difficulty.js';
import { depthOf, type Layout } from './layout.js';
import type { Room, Site, Vault } from './sites/site.js';

/** A job and its network, in no game's terms. */
export interface Outline {
  readonly title: string;
  readonly hook: string;
  readonly places: readonly Place[];
  readonly goals: readonly Goal[];
  /** Puts this job's names into one of its site's texts. */
  fill(text: string): string;
}

export interface Goal {
  readonly intent: Intent;
  readonly target: string;
  readonly text: string;
  readonly optional: boolean;
}

const BOSSES = [
  'Corvin Hale',
  'Ottoline Marsh',
  'Dray Okonkwo',
  'Sabine Voss',
  'Anton Reyl',
  'Mirren Achebe',
  'Lucan Thrace',
];
const FRIENDS = ['Pell', 'Ines', 'Tobiah', 'Yuna', 'Old Kesh', 'Marisol', 'Dov', 'Little Fen', 'Ruksana'];

/** Where the tuning starts from, so that a hard run has hard defenders and not only a short clock. */
const STIFFENING: Record<Difficulty, number> = { easy: -1, standard: 0, hard: 1, deadly: 2 };

/** A hard job has more to it than one grab. */
const CHORES: readonly Goal[] = [
  { intent: 'forge', target: 'Access Log', text: 'Take yourself out of the log', optional: false },
  { intent: 'steal', target: 'Guard Roster', text: 'Learn who is on duty', optional: false },
];

export function outline(site: Site, layout: Layout, difficulty: Difficulty, random: Random): Outline {
  const { rooms, links, prize, loot, loud, side, shortcut, isolated } = layout;
  const names = { site: random.pick(site.names), boss: random.pick(BOSSES), friend: random.pick(FRIENDS) };
  const fill = (text: string): string =>
    text
      .replace(/\{(site|boss|friend)\}/g, (_, key: keyof typeof names) => names[key])
      .replace(/(?<=[a-z,] )The /g, 'the ');
  // The short way in is the better guarded, so that neither route is plainly the best.
  const extra = (room: Room): number => {
    if (room === loot || room === loud) return 1;
    if (room === side) return -2;
    return room === prize ? 0 : -1;
  };

  const chores = STIFFENING[difficulty] > 0 && !isolated ? CHORES.slice(0, loot ? 1 : 2) : [];
  const worth = 500 * (site.grade + random.upTo(4));

  const places = rooms.map((room): Place => {
    const { name, description, file, device } = room;
    return {
      name,
      description,
      grade: clamp(site.grade + STIFFENING[difficulty] + extra(room), 0, 4) as Grade,
      depth: depthOf(layout, room),
      links: links.filter(([from]) => from === room).map(([, to]) => to.name),
      isolated: isolated && room === prize,
      watcher: room === loot ? site.watcher : undefined,
      files: compact([
        file && { name: file[0], text: fill(file[1]), ...(room === loot && { worth, tip: true, private: isolated }) },
        room === side && {
          name: 'Sticky Note',
          text: `The password for ${prize.name}.`,
          password: prize.name,
          tip: true,
        },
        room === shortcut?.[0] && {
          name: 'Wiring Plan',
          text: `A cable runs to ${shortcut[1].name}.`,
          shortcut: shortcut[1].name,
        },
        ...(room === prize ? chores.map(({ target }) => ({ name: target, text: 'It has your name in it.' })) : []),
      ]),
      devices: device ? [{ name: device[0], kind: device[1] }] : [],
    };
  });
  return {
    title: names.site,
    hook: fill(prize.job.hook),
    places,
    goals: [goalIn(prize, prize.job.intent, prize.job.text), ...chores, ...(loot ? [lootIn(loot)] : [])],
    fill,
  };
}

function goalIn({ name, file, device }: Vault, intent: Intent, text: string): Goal {
  const [target = name] = (intent === 'steal' || intent === 'forge' ? file : device) ?? [];
  return { intent, target, text, optional: false };
}

function lootIn(vault: Vault): Goal {
  const goal = vault.file
    ? goalIn(vault, 'steal', 'Take something to sell')
    : goalIn(vault, 'work', `${vault.job.text}, while you are there`);
  return { ...goal, optional: true };
}
