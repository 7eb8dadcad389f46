/** By a device's kind, and then by the stock state that it is put in. A state of the GM's own has no scene. */
const SCENES: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = {
  door: {
    open: ['The lock gives.', 'A bolt slides back.', 'The light over the door turns green.', 'Something heavy clicks.'],
    locked: ['The bolt slides home.', 'The light over the door turns red.'],
    'keyed to the crew': ['The lock learns some new faces.', 'The access list grows a little longer.'],
    disabled: ['The lock goes dead.', 'The keypad blinks, and stays dark.'],
  },
  camera: {
    looped: ['The same quiet minute starts to play, over and over.', 'The feed skips once, and shows nobody.'],
    disabled: ['The red light goes out.', 'The feed turns to snow.', 'The lens stops in mid-sweep.'],
    recording: ['The red light comes back on.'],
  },
  elevator: {
    running: ['Cables stir in the shaft.', 'The call button lights up.'],
    'keyed to the crew': ['The panel learns some new faces.'],
  },
  comms: {
    jammed: ['Every channel fills with static.', 'A voice cuts off in mid-word.'],
    spoofed: ['The channel has a new voice.'],
  },
  turret: {
    'covering the crew': ['The barrel swings the other way.'],
    'blind to the crew': ['Its sights slide past the crew.'],
    disabled: ['The barrel droops.'],
  },
  vehicle: { moving: ['The engine turns over, with nobody at the wheel.'], rerouted: ['The route redraws itself.'] },
  drone: { 'following orders': ['It stops, turns, and waits to be told.'], rerouted: ['It veers off its beat.'] },
  machine: { stopped: ['It winds down.', 'A hum that nobody had noticed stops.'] },
};

const SHUTTING_DOWN = ['Its status light goes dark.', 'It stops answering.', 'The power drains out of it.'];

export function deviceScenes(kind: string, state: string): readonly string[] | undefined {
  const ofKind = SCENES[kind] ?? {};
  if (Object.hasOwn(ofKind, state)) return ofKind[state];
  return state === 'disabled' ? SHUTTING_DOWN : undefined;
}
