/** What a slicer sees happen. The building's own doings are the scenario's `measures`. */
export const SCENES = {
  breached: [
    'The scomp link turns, catches, and turns again.',
    'The last glyph of the cipher drops into place.',
    'The terminal chirps, and forgets to ask who this is.',
    'A wall of Aurebesh scrolls by, and ends in a prompt.',
  ],
  bridged: [
    'One terminal vouches for the next.',
    'A borrowed clearance goes down the line, and comes back approved.',
    'The relay clicks over.',
    'Somebody left a maintenance channel open.',
  ],
  found: [
    'The directory is shorter than the drive is full.',
    'One sector answers a little too slowly.',
    'There is a second index under the first.',
  ],
  decrypted: ['The static resolves.', "The cipher is last year's.", 'Row by row, the glyphs stop spinning.'],
  recorded: [
    'The right seal, the right date, the right spelling mistakes.',
    'It looks as if it had always been there.',
    'The record is now official.',
  ],
  erased: ['The entry blinks twice.', 'The index closes over the gap.', 'One keystroke, and no record of it.'],
  seized: [
    'A diagnostic begins, and begins again.',
    'Ten thousand urgent requests arrive at once.',
    'The defense is handed a very long sum.',
  ],
  spoofed: [
    'For now, this is a power droid running late.',
    'The logs show a bored technician on another deck.',
    'The codes are old, but they check out.',
  ],
  failed: [
    'The terminal buzzes, and logs the attempt.',
    'ACCESS DENIED, in red, with a timestamp.',
    'The scomp link kicks back out of its socket.',
    'The cipher rolls over a moment too soon.',
    'Wrong code. The network remembers it.',
  ],
  noisy: ['It works, but not quietly.', 'It leaves fingerprints.', 'A warning flashes by, too fast to stop.'],
  quieter: ['A red telltale goes out.', 'The fault is put down to mynocks.', 'Everything is fine here now.'],
  traced: [
    'Junction by junction, the search narrows.',
    'A ping comes down the line, and goes back.',
    'Another relay is ruled out.',
    'The cursor stutters, as if somebody else had touched it.',
    'A list of terminals gets shorter.',
  ],
  located: [
    'The screen shows a floor plan, with one room lit.',
    "The terminal's own number comes up in red.",
    'The last junction reports in.',
  ],
  strain: ['Feedback shrieks in the earpiece.', 'The screen strobes white.', 'The console bites, with a blue spark.'],
  wounds: ['The panel blows out in a sheet of sparks.', 'Current arcs across the keys.', 'A power coupling bursts.'],
  trailLost: [
    'The trail ends at an empty socket.',
    'The last relay leads nowhere.',
    'Nothing is left but a warm seat.',
  ],
};

/** From White to Black. */
export const ALERT_SCENES = [
  ['Something in the network looks up.', 'A white telltale starts to blink.', 'The idle chatter on the line stops.'],
  ['Every command now waits to be checked.', 'The ciphers start to rotate.', 'The menus go gray, one by one.'],
  ['The console starts to hum.', 'The screen floods blue.', 'The keys are getting warm.'],
  ['The safeties come off.', 'The screen goes black, all but the cursor.', 'There is a smell of hot insulation.'],
];
