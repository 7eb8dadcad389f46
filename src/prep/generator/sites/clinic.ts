import type { Site } from './site.js';

export const clinic: Site = {
  id: 'clinic',
  label: 'Clinic',
  grade: 1,
  names: [
    "St. Odile's Clinic",
    'Brightwater Medical',
    'The Marrow Street Surgery',
    'New Leaf Wellness',
    'Kindred Care',
  ],
  watcher: 'Night Registrar',
  fronts: [
    {
      name: 'Reception',
      description: 'Appointments, and a waiting list that money can shorten.',
      file: ['Visitor Book', 'The same two people visit bed nine every night. Neither gives a name.'],
      device: ['Lobby Camera', 'camera'],
    },
    { name: 'Ambulance Bay', description: 'It talks to anything that has a siren.', device: ['Bay Shutter', 'door'] },
  ],
  halls: [
    {
      name: "Nurses' Station",
      description: 'Forty alarms, all of them muted.',
      file: ['Handover Notes', 'Bed nine is not to be woken, whatever he says. By order of {boss}.'],
    },
    {
      name: 'Imaging',
      description: 'An old scanner that nobody dares to update.',
      device: ['Body Scanner', 'machine'],
    },
    {
      name: 'Billing',
      description: 'The best-kept system in the building.',
      file: ['Price List', 'Anesthetic is listed under optional extras.'],
    },
    { name: 'Ward Controls', description: 'Beds, lights and the lift.', device: ['Ward Lift', 'elevator'] },
  ],
  vaults: [
    {
      name: 'Patient Records',
      description: 'Everything that anyone ever told a doctor here.',
      file: [
        'Trial Results',
        'Eleven of the thirty subjects died. They are recorded as having moved away. Signed, {boss}.',
      ],
      job: {
        intent: 'steal',
        text: 'Get the trial results',
        hook: "{friend}'s brother went into {site} for a paid drug trial, and never came out. Find out what happened.",
      },
    },
    {
      name: 'Transplant Desk',
      description: 'It ranks the sick, once an hour.',
      file: ['Waiting List', '{friend} is 212th. The first six all made a donation this year.'],
      job: {
        intent: 'forge',
        text: 'Move a name up the list',
        hook: '{friend} has a month to live, and {site} has a waiting list of three years.',
      },
    },
    {
      name: 'Dispensary',
      description: 'Every dose is counted twice.',
      device: ['Drug Cabinet', 'door'],
      job: {
        intent: 'work',
        text: 'Unlock the drug cabinet',
        hook: "The street clinic is out of antibiotics, and {site} is sitting on a year's supply. The crew needs one lock opened.",
      },
    },
  ],
  premises: {
    outside: ["Visitors' Lot", 'Your van is parked across two spaces for the grieving.'],
    barred: ['Stretcher Ramp', 'It has just been hosed down.'],
    watched: ['Waiting Room', 'Nine people, none of whom will look up.'],
    hub: ['Night Ward', 'Curtains, and machines that breathe.'],
    closet: ['Linen Room', 'Behind the sheets is a rack that is warm to the touch.'],
    inner: ['Cold Shelves', 'A year of medicine, in date order.'],
    keeper: 'the night nurse',
    haul: {
      task: 'Carry off the cold box',
      hook: 'The street clinic is out of antibiotics, so nobody leaves empty-handed.',
      text: 'Six hundred doses, and the ice to keep them.',
    },
    clock: ['Morning rounds', '{boss} arrives on the ward with twelve students, and they all stare.'],
    twist: ['An emergency', 'Sirens in the bay, and every light on the floor comes on.'],
  },
};
