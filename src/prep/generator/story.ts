import type { Random } from '../../dice/random.js';
import { filled } from './blanks.js';
import { type Layout, layOut, type Plan, type Room, roomAs } from './layout.js';
import { COMPLICATIONS, type Complication } from './parts/complications.js';
import { PASSWORD_FILES, SHORTCUT_FILES } from './parts/finds.js';
import { MANNERS, type Manner } from './parts/manners.js';
import { BOSSES, CLIENT_NAMES, CLIENTS, FRIENDS, SURNAMES, TERMS } from './parts/people.js';
import { drawTarget, type Target } from './parts/target.js';
import { TWISTS, type Twist } from './parts/twists.js';
import { type Part, randomFor, type Seeds } from './seeds.js';
import type { Passage, Site } from './sites/site.js';

/** All that is drawn for one job. Its texts still have their blanks. */
export interface Story {
  readonly site: Site;
  readonly client: { readonly name: string; readonly who: string; readonly terms: string };
  readonly target: Target & Setting;
  readonly complication: Complication;
  readonly twist: Twist;
  readonly opponent: { readonly name: string; readonly manner: Manner };
  readonly layout: Layout & Record<'passwordFile' | 'shortcutFile', Passage>;
}

interface Setting {
  readonly title: string;
  /** Whom the job is for. */
  readonly friend: string;
  readonly boss: string;
  /** Of the loot. */
  readonly worth: number;
}

export function drawStory(choices: Plan & Seeds & { readonly site: Site }): Story {
  const { site } = choices;
  const draw = <Drawn>(part: Part, how: (random: Random) => Drawn): Drawn => how(randomFor(choices, part));
  const target = draw('target', (random) => ({
    title: random.pick(site.names),
    friend: random.pick(FRIENDS),
    boss: random.pick(BOSSES),
    worth: 500 * (site.grade + random.upTo(4)),
    ...drawTarget(site, choices, random),
  }));
  // Just a door stays just a door.
  const complications = COMPLICATIONS.filter(({ errand }) => !errand || choices.size !== 'single');
  return {
    site,
    target,
    client: draw('client', (random) => ({
      name: random.pick(CLIENT_NAMES),
      who: random.pick(CLIENTS),
      terms: random.pick(TERMS),
    })),
    complication: draw('complication', (random) => random.pick(complications)),
    twist: draw('twist', (random) => random.pick(TWISTS)),
    opponent: draw('opponent', (random) => ({
      name: `${random.pick(site.opponents)} ${random.pick(SURNAMES)}`,
      manner: random.pick(MANNERS),
    })),
    layout: draw('layout', (random) => ({
      passwordFile: random.pick(PASSWORD_FILES),
      shortcutFile: random.pick(SHORTCUT_FILES),
      ...layOut(site, choices, target, random),
    })),
  };
}

/** In a heist, another way to do the job must need the crew's tap as well. */
export function leadRoom({ twist: { lead }, layout }: Story): Room {
  return roomAs(layout, layout.isolated && lead.instead ? 'prize' : lead.at);
}

/** Puts the story's names into one of its texts. */
export function told(story: Story, text: string): string {
  const { client, target, opponent, layout } = story;
  return filled(text, {
    site: target.title,
    client: client.name,
    friend: target.friend,
    boss: target.boss,
    opponent: opponent.name,
    target: target.name,
    vault: layout.prize.name,
    loud: roomAs(layout, 'loud').name,
    side: roomAs(layout, 'side').name,
    there: leadRoom(story).name,
    beyond: (layout.shortcut?.[1] ?? layout.prize).name,
  });
}
