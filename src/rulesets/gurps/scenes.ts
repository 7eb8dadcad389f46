import type { Named } from '../../model/vocabulary.js';
import type { Offensive } from './software.js';
import type { Access } from './system.js';

// What the table sees when something happens on a system, whose AI is always someone to be fooled.

export const ENTERED: Partial<Record<Access, (system: Named) => readonly string[]>> = {
  limited: ({ name }) => [
    'The AI glances at the forged badge, and waves it through.',
    `${name} has a new junior employee.`,
    'A side door clicks open.',
    'The password prompt thinks it over, and says good evening.',
  ],
  full: ({ name }) => [
    'The AI apologizes for the wait.',
    `${name} rolls out the carpet.`,
    'Doors open all the way down the corridor.',
    'The menus double in length.',
  ],
  total: ({ name }) => [
    'The AI looks at the intruder, and sees itself.',
    `${name} hands over every key it has.`,
    'There are no more locks, only switches.',
  ],
};

/** An attack that lands, on a hacker or on a defender. */
export const HITS: Record<Offensive, readonly string[]> = {
  'anti-software': [
    'Code unravels from the edges.',
    'Something chews through the libraries.',
    'Whole routines turn to noise.',
  ],
  'anti-system': [
    'Memory goes dark, bank by bank.',
    'The fans scream.',
    'The machine forgets a word, and then a page.',
  ],
  zap: ['Current comes up the neural jack.', 'A white flash, behind the eyes.', 'A smell of singed hair.'],
  wipe: [
    'A name goes missing, and then a street.',
    'Something cold leafs through the mind.',
    'Thoughts arrive with holes in them.',
  ],
  program: [
    "A thought arrives in a stranger's voice.",
    'Something is being rearranged, gently.',
    'A lullaby starts, deep in the skull.',
  ],
};

export const SCENES = {
  /** A secret trace reads the same, so these neither promise safety nor hint at danger. */
  nearMiss: [
    'The AI offers a brochure.',
    'The login page reloads.',
    'The inner door stays shut.',
    'Please check your details, and try again.',
  ],
  recognized: [
    'The AI asks one question too many.',
    'The welcome stops in mid-sentence.',
    'The forged badge is held up to the light.',
    'That employee died last spring.',
  ],
  fightBegan: ({ name }: Named) => [
    `All of ${name} turns to look.`,
    'The hold music stops.',
    'Shutters slam, one after another.',
    'Minutes become seconds.',
  ],
  sysopJoined: ['A second cursor appears.', 'Somebody puts down a coffee.', 'These keystrokes are human.'],
  traceFailed: [
    'The trace takes a wrong turn at Lagos.',
    'Six hops, and then a laundromat.',
    'The trace chases its own tail around a satellite.',
    'One relay short.',
  ],
  located: [
    'The relays fall, one after another.',
    'A street address prints itself on the screen.',
    'The trace comes all the way home.',
  ],
  traced: ['A soft click on the line.', 'One packet too many comes back.', 'The echo is a little late.'],
  searchedInVain: [
    'An empty directory is turned inside out.',
    'The search goes by, one level up.',
    'Only a decoy is home.',
  ],
  alertRose: [
    'Every password is asked for twice.',
    'A red banner drops across every screen.',
    'The AI stops making small talk.',
  ],
  calmed: ['The red banner rolls up.', 'The hold music comes back.', 'The AI files it under glitches.'],
  lockedOn: [
    'The dodge goes straight into its arms.',
    'A hook sets in the connection.',
    'Every exit leads back to the same room.',
  ],
  keptFix: ['It does not even look at the decoy.', 'A new address, and it is already there.', 'It matches every turn.'],
  partlyHid: ['Chaff fills the channel.', 'One intruder becomes five.', 'The signal smears.'],
  slippedAway: ['It lunges at a decoy.', 'A sidestep, into the print queue.', 'The nightly backup makes good cover.'],
  eluded: [
    'A new name, a new port, and silence.',
    'The hunt thunders off the wrong way.',
    'It closes its hand on nothing.',
  ],
  forgotten: ['The log rewrites itself.', 'The AI wonders what it came in here for.', 'Incident? What incident?'],
  missed: ['The defenses hold.', 'It shatters on the outer shell.', 'The payload lands in quarantine.'],
  foiled: [
    'The attack shows its whole hand.',
    'The payload arrives with its source code attached.',
    'That trick will never work again.',
  ],
  crashed: [
    'The AI stops halfway through a word.',
    'The lights go out, rack by rack.',
    'One last error, and then a blinking cursor.',
  ],
  edited: [
    'The change goes through like any other.',
    'Saved, with no questions asked.',
    'It has always been that way.',
  ],
  overreached: ['The handle does not turn.', 'Permission denied.', 'Wrong badge for that door.'],
  droppedOffline: ['The plug comes out.', 'Black screen, loud heartbeat.', 'A room again, and a dial tone.'],
  reconnected: ['A fresh route, through different relays.', 'The plug goes back in.', 'Deep breath. Carrier tone.'],
  usedLuck: ['Or so it seemed.', 'Not so fast.', 'The coin is still in the air.'],
};
