import type { Named } from '../../model/vocabulary.js';

// What the table sees when something happens on a network. None of it may show a secret network's Rating.

export const SCENES = {
  pingFailed: [
    'Every phone on the block answers at once.',
    'A billboard shouts over the whole band.',
    'Static, and half an ad for noodles.',
    'Something flickers at the edge of range, and is gone.',
  ],
  pinged: [
    'The ping goes out, and the street lights up.',
    'Signals rise out of the static.',
    'The walls turn to glass.',
    'An echo comes back, sharp and close.',
  ],
  identified: [
    'One thread pulls free of the tangle.',
    'The decoys fall away, one by one.',
    'There: a handshake, under all that noise.',
    'The static narrows to a single note.',
  ],
  identifyFailed: [
    'The trail ends at a vending machine.',
    'Forty signals, and all of them alike.',
    'The channel hops, a beat too soon.',
    'That one was a baby monitor.',
  ],
  entered: ({ name }: Named) => [
    'The lock gives.',
    'The Firewall parts like a bead curtain.',
    `${name} checks the forged key, and likes it.`,
    'One port was left ajar.',
    'The login screen blinks, and steps aside.',
  ],
  reentered: ['The backdoor is right where it was left.', 'Two knocks, and it opens.', 'Nobody has changed the locks.'],
  breachFailed: [
    'The key turns halfway, and sticks.',
    'The exploit slides off.',
    'That hole has been patched.',
    'Access denied, in three languages.',
  ],
  manipulationFailed: [
    'The command bounces.',
    'One wrong flag, and the screen fills with errors.',
    'The progress bar freezes.',
    'A checksum comes out wrong.',
  ],
  leftBackdoor: [
    'One more account, with a very dull name.',
    'A few lines go in among the printer drivers.',
    'A latch is taped open.',
  ],
  coveredTracks: [
    'Line by line, the visit never happened.',
    'The timestamps close over the gap.',
    'The last footprint is swept up.',
  ],
  leftTracks: [
    'One log file will not delete.',
    'The gap in the logs is too neat.',
    'A backup ran at the wrong moment.',
  ],
  loggedOut: ['No time to tidy.', 'Let them read it.', 'The connection snaps shut.'],
  datamine: ({ name }: Named) => [
    `The crawlers fan out through ${name}.`,
    'Years of folders start to scroll past.',
    'The index cracks open, and the sifting starts.',
  ],
  edit: ({ name }: Named) => [
    `${name} lies open, line by line.`,
    'Slow work: every checksum has to agree.',
    'The write lock comes off.',
  ],
  datamined: ['The crawlers come home.', 'The scrolling stops.', 'The last folder gives up its name.'],
  tampered: ['The new version looks older than the old one.', 'The seams close.', "Saved, under last week's date."],
  tookOver: ({ name }: Named) => [
    `${name} shudders, and waits for orders.`,
    'A second body, all motors and lenses.',
    'The controls change hands.',
  ],
  breakerStarted: ['The code unfolds and starts to hum.', 'It compiles first time.', 'The deck runs a little warmer.'],
  operatorHurt: [
    'The ICE Pick goes in.',
    'Somewhere, a headset screams with feedback.',
    'The spike runs all the way up the line.',
  ],
  alarm: ({ name }: Named) => [
    `Every light in ${name} turns red.`,
    'Something that was asleep opens one eye.',
    'The background hum stops dead.',
    'A tripwire sings.',
  ],
  alarmEnded: ['The red drains away.', 'The searchlights go out, one by one.', 'The hum comes back.'],
  searchedInVain: [
    'A searchlight slides past.',
    'Sniffers nose along the wrong line.',
    'The sweep stops, listens, and moves on.',
    'A probe passes close enough to read.',
  ],
  area: ['A circle appears on a map.', 'Two antennas turn the same way.', 'The trace is down to a few blocks.'],
  exact: [
    'The trace snaps taut.',
    'A pin drops on a map, and a radio crackles.',
    'The last hop falls.',
    'Crosshairs settle on the connection.',
  ],
  iceArrived: [
    'Something with edges comes down the line.',
    'The walls grow teeth.',
    'Frost creeps in from the edge of the screen.',
  ],
  attackMissed: ['Claws skid on glass.', 'The ICE breaks like a wave.', 'The strike goes wide by one port.'],
  attackDidNothing: ['A prickle at the back of the neck.', 'The picture jumps, and steadies.', 'A taste of tin.'],
  attackHit: [
    'White noise, right behind the eyes.',
    'The Firewall cracks from side to side.',
    'The jack burns cold.',
    'Feedback howls up the line.',
  ],
  soaked: ['Teeth grit.', 'It looked worse than it was.', 'Not today.'],
  stayedShaken: ['The room will not hold still.', 'Fingers will not do as they are told.', 'Ears are still ringing.'],
  recovered: ['One long breath.', 'The world slides back into focus.', 'The shaking stops.'],
};
