import type { Theme } from './themes.js';

/** What a cyberjacker sees happen, in any system. */
export const SCENES = {
  enteredMind: [
    "The ghost key turns, and somebody else's weather blows in.",
    "A stranger's thoughts close overhead like warm water.",
    'The last defense is a childhood memory, and it steps aside.',
  ],
  keyHeld: [
    'The mind turns over in its sleep.',
    'Every door in it opens on the same wall.',
    'The ghost will not budge.',
  ],
  changedMind: ['The new thought takes root.', 'The seam closes, and leaves no mark.', 'It feels like their own idea.'],
  damagedMind: ['Something tears.', 'A room goes dark, and stays dark.', 'The thread snaps.'],
  found: ['One wall rings hollow.', 'The dust has been disturbed here.', 'There is a drawer behind the drawer.'],
  decrypted: ['The letters stop crawling.', 'The seal cracks across.', 'Noise turns into sentences.'],
  edited: ['The ink is dry at once.', 'It has always said that.', 'Not a stitch shows.'],
  worsened: ['The light turns a harder color.', 'The walls thicken.', 'Every lock grows another tumbler.'],
  shutDown: ['The horizon starts coming closer.', 'The world goes out like a lamp.', 'The ground stops being drawn.'],
  unseen: ['It passes by a hair.', 'It lingers, and moves on.', 'Just another shadow.'],
  validated: ['A long look at the papers, and a nod.', 'The lie holds.', 'The name is on some list or other.'],
  exposed: ['The disguise falls off in one piece.', 'The papers are read twice.', 'Everything turns to look.'],
  slippedPast: ['Something stirs, and settles.', 'On tiptoe, and not breathing.', 'It is looking the other way.'],
  struck: ['That one lands.', 'It reels, and leaks light.', 'A piece of it stops being drawn.'],
  beaten: ['It comes apart in a gust of static.', 'It falls, and never reaches the floor.', 'Its outline goes last.'],
  vdc: [
    'It is not real, and it hurts anyway.',
    'The avatar tears.',
    'Far away, a body jerks in its chair.',
    'The Link fills with a taste of iron.',
    'The world doubles, and slides back together.',
  ],
  tdc: ['Another false address burns.', 'It has the scent.', 'One more relay gives up the way home.'],
  dtc: ['The deck smells of hot plastic.', 'The picture rolls, and steadies.', 'Something pops inside the case.'],
  traced: ['The last relay falls.', 'A street address writes itself across the sky.', 'The trail ends at a chair.'],
};

const PLAIN = {
  entered: ['The password prompt blinks, and gives up.', 'The wall turns out to be a door.', 'The node unfolds.'],
  failed: [
    'The system balks, and makes a note.',
    'A wrong move, and it goes in the log.',
    'Somewhere a counter clicks over.',
    'The code snags.',
    'The command bounces, loudly.',
    'For a moment the walls show their wiring.',
    'An error rolls away down the corridor.',
  ],
  scanned: [
    'A sheet of light sweeps the node.',
    'Everything holds still to be counted.',
    'A searchlight swings round.',
  ],
  alerted: ['A pager goes off in the real world.', 'A red light starts to turn.', 'The system calls for a human.'],
  launched: ['Something peels away from the wall.', 'The floor bulges, and stands up.', 'A shape draws itself, fast.'],
};

/** By the id of a stock theme. */
const THEMED = new Map(
  Object.entries({
    castle: {
      entered: ['The bolts slide back.', 'The sentry yawns, and lifts his pike.', 'The great key turns.'],
      failed: [
        'A loose stone clatters down the stairs.',
        'A scribe looks up, and dips his pen.',
        'The rooks go up from the battlements.',
        'A hinge shrieks.',
        'A suit of armor topples.',
        'The key snaps in the lock.',
        'A goose objects.',
      ],
      scanned: ['Torches move along the walls.', 'The watch calls the roll.', 'A lantern is lifted to every face.'],
      alerted: ['The great bell starts to swing.', 'A beacon flares on the keep.', 'A horn sounds from the wall.'],
      launched: [
        'Something is let out of the gatehouse.',
        'Iron rings on the flagstones.',
        'A tapestry is torn aside.',
        'A chain runs out, fast.',
        'The torches all lean one way.',
      ],
    },
    reef: {
      entered: ['The current turns, and pulls inward.', 'The kelp parts.', 'A shell the size of a door eases open.'],
      failed: [
        'A string of bubbles wobbles up toward the light.',
        'The anemones snap shut.',
        'Silt goes up in a cloud.',
        'A shoal scatters.',
        'The current shoves back.',
        'Coral snaps like a gunshot.',
        'An octopus inks, and is gone.',
      ],
      scanned: ['A sonar ping rolls through the water.', 'A cold light combs the reef.', 'Every polyp opens an eye.'],
      alerted: ['A drowned bell tolls.', 'A red buoy shoots for the surface.', 'The whole reef flushes crimson.'],
      launched: [
        'The small fish are suddenly gone.',
        'A shadow slides off the seabed.',
        'The water turns cold.',
        'Something uncoils from the wreck.',
        'The light from above is cut off.',
      ],
    },
    frontier: {
      entered: ['The doors swing, and swing back.', 'The latch lifts.', 'The gate creaks open on the wind.'],
      failed: [
        'A floorboard groans.',
        'The piano misses a note.',
        'A horse shies at the rail.',
        'The telegraph clicks once.',
        'A spur catches on a bucket.',
        'A bottle rolls off the bar.',
        'An old man on the porch opens one eye.',
      ],
      scanned: ['Curtains twitch all down the street.', 'A spyglass glints on the ridge.', 'Lanterns go door to door.'],
      alerted: ['The telegraph starts to chatter.', 'Somebody rings the church bell.', 'A rider leaves at a gallop.'],
      launched: [
        'Dust rises at the end of the street.',
        'The shutters bang closed.',
        'The piano stops.',
        'The street empties.',
        'A long shadow falls across the dirt.',
      ],
    },
  }),
);

/** Those that a system's R.E.S. dresses in its own way. */
export function scenesIn(theme: Theme | undefined): typeof PLAIN {
  return (theme && THEMED.get(theme.id)) ?? PLAIN;
}
