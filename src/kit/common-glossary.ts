import { mapKeys } from 'es-toolkit';
import type { Glossary } from './preparation.js';

/** Entries that count only for the keys of `parent`. */
export function within(parent: string, entries: Glossary): Glossary {
  return mapKeys(entries, (_, key) => `${parent}.${key}`);
}

const GOAL: Glossary = {
  do: ['Goal', 'What has to be done.'],
  target: ['Target', 'What it has to be done to.'],
  text: ["In the players' words", 'Such as "Let the crew in".'],
  needs: ['Counts only while', 'Such as getting back to the van, but only with the goods.'],
};

/** The keys that mean the same in every game. */
export const COMMON_GLOSSARY: Glossary = {
  title: ['Title', 'What the job is called, in the lobby and on every screen.'],
  difficulty: ['Difficulty label', 'Shown in the lobby. It changes nothing in play.'],
  network: ['Network', 'Give several scenarios the same one, and a way in left by one job works in the next.'],
  hook: ['Briefing', 'What the players are told as the run begins.'],
  notes: ["GM's notes", 'Nobody else sees these.'],
  deadline: ['Deadline', 'The last round in which a required objective can be done.'],
  opposition: ['Opposition', 'The face and voice of the defense. Every seat sees it, and it changes no rule.'],
  'opposition.emblem': ['Emblem', 'Its picture, on the map and beside what it says.'],
  remarks: ['What it says', "In place of the game's stock remarks. One is drawn each time."],
  ...within('remarks', {
    notices: ['On noticing an intruder', 'Such as "Who is that?"'],
    searches: ['While searching', 'Such as "I can hear you breathing."'],
    attacks: ['On attacking', 'Such as "Hold still."'],
    traces: ['As a trace closes', 'Such as "Warmer."'],
    locates: ['On locating a hacker', 'Such as "There you are."'],
    foiled: ['On being foiled', 'Such as "That was luck."'],
    wins: ['On putting a hacker out', 'Such as "Do not come back."'],
  }),
  catalogs: ['Shared catalogs', 'Catalogs in the library that this scenario draws on. A change to one reaches it.'],
  catalog: [
    'Catalog',
    'Your own additions to the stock content, and changes to it. Pick them wherever you pick a stock one.',
  ],
  houseRules: ['House rules', 'Where the rules can be read in more than one way.'],
  name: ['Name', 'What it is called in play.'],
  id: ['Id', 'Needed only to tell apart two things with the same name.'],
  nodes: ['Nodes', 'The parts of the network.'],
  description: ['Description', 'What a hacker sees on finding it.'],
  secret: ['Secret numbers', 'Finding it does not give away its numbers, so the player gets no odds.'],
  links: ['Links', 'The nodes that it leads to. A link runs both ways.'],
  entry: ['Way in', 'It can be reached from outside. Unless you say, the first node and unlinked ones can.'],
  files: ['Files', 'What can be read, taken or changed here.'],
  text: ['Text', 'What the hacker reads on getting hold of it.'],
  'files.private': ['Private', 'Only the hacker who reads it sees its text, until they share it.'],
  'files.password': ['Password for', 'Getting this file eases every roll at that node.'],
  'files.bonus': ["Password's bonus", "In place of the game's usual one."],
  'files.shortcut': ['Shortcut to', 'Getting this file links its node to that one.'],
  'files.worth': ['Worth', 'What a hacker who gets out with it has to spend between runs.'],
  'files.clue': ['Clue to', 'A node, file or device that the team learns of from this file.'],
  'files.objective': ['Adds an objective', 'It joins the job when a hacker gets this file.'],
  'files.insteadOf': ['Instead of', 'Makes the added objective a second way to do the one with this target.'],
  'files.tip': ['Tipped off', 'The briefing says where this file is, and what it is good for.'],
  devices: ['Devices', 'Doors, cameras and whatever else it controls.'],
  'devices.kind': ['Kind', 'Gives its icon and its stock states.'],
  state: ['State at the start', 'Such as locked.'],
  whenOperated: ['State once operated', 'Such as open.'],
  whenEdited: ['State once edited', 'Such as looped.'],
  modifiers: ['Standing modifiers', 'Bonuses and penalties that always apply.'],
  'modifiers.label': ['Reason', 'Shown beside each roll that it changes.'],
  'modifiers.value': ['Amount', 'Above 0 helps the hacker.'],
  'modifiers.actions': ['Only for', 'Without any, it applies to every roll that takes one.'],
  objectives: ['Objectives', 'The run is won when the required ones are done and the hackers are out.'],
  ...within('objective', GOAL),
  ...within('way', GOAL),
  'objective.any': ['Ways to do it', 'Any one of these is enough.'],
  optional: ['Optional', 'Loot, which the run can be won without.'],
  whereabouts: ['Whereabouts', 'Whether the briefing says which node holds the target.'],
  hackers: ['Hackers', 'Who makes the run. Each gets a seat.'],
  skills: ['Skills', 'Those that are left out are untrained.'],
};
