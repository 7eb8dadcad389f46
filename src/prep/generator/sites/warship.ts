import type { Site } from './site.js';

export const warship: Site = {
  id: 'warship',
  label: 'Warship',
  grade: 3,
  names: ['The Implacable', 'The Iron Verdict', 'The Long Patience', 'The Ninth Argument', "The Widow's Due"],
  watcher: 'Signals Officer',
  fronts: [
    {
      name: 'Docking Control',
      description: 'It shakes hands with every tender and tug.',
      device: ['Hangar Doors', 'door'],
    },
    {
      name: 'Galley',
      description: 'Stores and menus, on the oldest hardware aboard.',
      file: ['Ration Count', 'Meals are drawn for forty more people than the crew list shows.'],
      device: ['Mess Camera', 'camera'],
    },
  ],
  halls: [
    { name: 'Engineering', description: 'Every warning light has tape over it.', device: ['Coolant Pumps', 'machine'] },
    {
      name: 'Crew Quarters',
      description: 'Letters home, waiting for the censor.',
      file: [
        'Censored Letter',
        'We were told that it was a depot. It had a playground. {boss} says that we are not to discuss it.',
      ],
    },
    { name: 'Signals', description: "The fleet's chatter, in and out.", device: ['Long-Range Array', 'comms'] },
    {
      name: 'Gunnery',
      description: 'It tracks everything that moves, out of habit.',
      device: ['Point Defense', 'turret'],
    },
  ],
  vaults: [
    {
      name: 'Bridge',
      description: 'Orders arrive here under seal.',
      file: [
        'Sealed Orders',
        'Arrive under a flag of truce. When both delegations are seated, {boss} will give the word.',
      ],
      job: {
        intent: 'steal',
        text: 'Get the sealed orders',
        hook: '{site} sails in an hour, and {friend} has to know where, and to do what.',
      },
    },
    {
      name: 'Navigation',
      description: 'The ship goes where these numbers say.',
      file: ['Plotted Course', 'Three legs, running dark, to a refuge that {friend} believes to be secret.'],
      job: {
        intent: 'forge',
        text: 'Change the course',
        hook: '{site} has found the refuge. If it arrives a day late, it will find nobody there.',
      },
    },
    {
      name: 'Brig',
      description: 'It is not on the deck plans.',
      device: ['Brig Hatch', 'door'],
      job: {
        intent: 'work',
        text: 'Open the brig',
        hook: '{friend} is in the brig of {site}, and the questioning starts when {boss} has finished dinner.',
      },
    },
  ],
  premises: {
    outside: ['Supply Tender', 'You are on the manifest as cabbages.'],
    barred: ['Hangar Deck', 'Fighters hang overhead like bats.'],
    watched: ['Mess Deck', 'Second sitting, and a jacket over every chair.'],
    hub: ['Main Passage', 'Half a mile long. Walk as though you are late.'],
    closet: ['Junction Nine', 'A crawlspace, where two networks pass within an inch.'],
    inner: ['Lower Cells', 'The lights are never turned off.'],
    keeper: 'the petty officer',
    haul: {
      task: "Break the envoy's irons",
      hook: 'An envoy is in the brig, and will not last the voyage.',
      text: 'The envoy can walk, and insists on it.',
    },
    clock: ['Casting off', 'The clamps let go, and the tender falls away without you.'],
    twist: ['A drill', 'A klaxon sounds, and the whole watch runs for its stations.'],
  },
};
