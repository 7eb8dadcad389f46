import { clamp, compact } from 'es-toolkit';
import type { Grade, Intent, Place, Preparation } from '../../kit/preparation.js';
import type { Draft } from '../../model/scenario.js';
import type { Difficulty } from '../difficulty.js';
import { depthOf, type Layout, type Room, roomAs } from './layout.js';
import { CHORES, type Errand } from './parts/complications.js';
import { leadRoom, type Story, told } from './story.js';

/** A story as nodes and objectives, which a game has yet to give numbers. */
export interface Outline {
  readonly places: readonly Place[];
  /** The job first, and the loot last. */
  readonly objectives: readonly Draft[];
}

type Goals = Preparation['objectiveFor'];
type File = Place['files'][number];

/** Where the tuning starts from, so that a hard run has hard defenders and not only a short clock. */
const STIFFENING: Record<Difficulty, number> = { easy: -1, standard: 0, hard: 1, deadly: 2 };

/** What a scenario allows. A site's own goal can outgrow it as its blanks are filled. */
const LONGEST_GOAL = 200;

export function outline(story: Story, difficulty: Difficulty, goals: Goals): Outline {
  const { site, target, complication, opponent, layout } = story;
  const { rooms, links, prize, loot, isolated } = layout;
  const errands = errandsOf(story, difficulty);
  const files = [...findsOf(story, goals), ...errands.map(({ name, text }) => [prize, { name, text }] as const)];
  const watched = [loot, complication.post && roomAs(layout, complication.post)];
  const places = rooms.map(
    (room): Place => ({
      name: room.name,
      description: room.description && told(story, room.description),
      grade: clamp(site.grade + STIFFENING[difficulty] + extraGrade(layout, room), 0, 4) as Grade,
      depth: depthOf(layout, room),
      links: links.filter(([from]) => from === room).map(([, to]) => to.name),
      holdsJob: room === prize,
      isolated: isolated && room === prize,
      watcher: watched.includes(room) ? opponent.name : undefined,
      files: files
        .filter(([home]) => home === room)
        .map(([, file]) => ({ ...file, text: file.text && told(story, file.text) })),
      devices: compact([room.device]),
    }),
  );
  const objective = ({ intent, name, goal }: { intent: Intent; name: string; goal: string }): Draft => ({
    do: goals[intent],
    target: name,
    text: told(story, goal).slice(0, LONGEST_GOAL),
  });
  const sale = loot?.file && objective({ intent: 'steal', name: loot.file.name, goal: 'Take something to sell' });
  return {
    places,
    objectives: [...[target, ...errands].map(objective), ...(sale ? [{ ...sale, optional: true }] : [])],
  };
}

/** The short way in is the better guarded, so that neither route is plainly the best. A heist has no short way. */
function extraGrade({ loud, side, prize, loot, isolated }: Layout, room: Room): number {
  if (room === loot) return 1;
  if (room === loud) return isolated ? 0 : 1;
  if (room === side) return -2;
  return room === prize ? 0 : -1;
}

/** A heist is long enough without chores, and a single node has nothing else to make it last. */
function errandsOf({ complication: { errand }, layout }: Story, difficulty: Difficulty): readonly Errand[] {
  if (errand) return [errand];
  if (STIFFENING[difficulty] <= 0 || layout.isolated) return [];
  return layout.loot ? CHORES.slice(0, 1) : CHORES;
}

/** Each room's own file, and those that are good for something. */
function findsOf(story: Story, goals: Goals): (readonly [home: Room, file: File])[] {
  const { target, twist, layout } = story;
  const { rooms, side, prize, loot, shortcut, isolated, passwordFile, shortcutFile } = layout;
  const { at, ...clue } = twist.clue;
  const { name, text, intent, goal, instead, sells } = twist.lead;
  const forSale = { worth: target.worth, tip: true, private: isolated };
  const objective = { do: goals[intent], target: name, text: told(story, goal), optional: instead ? undefined : true };
  return compact<readonly [Room, File] | undefined>([
    ...rooms.map((room) => room.file && ([room, { ...room.file, ...(room === loot && forSale) }] as const)),
    side && [side, { ...passwordFile, password: prize.name, tip: true }],
    shortcut && [shortcut[0], { ...shortcutFile, shortcut: shortcut[1].name }],
    [roomAs(layout, at), { ...clue, objective, insteadOf: instead ? target.name : undefined, tip: true }],
    [leadRoom(story), { name, text, worth: sells ? 2 * target.worth : undefined }],
  ]);
}
