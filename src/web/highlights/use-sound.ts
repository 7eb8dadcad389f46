import { type RefObject, useEffect, useRef } from 'react';
import { useWatched } from '../ui/watched.js';
import { isSoundOn } from './switches.js';
import type { Synth } from './synth.js';

/** Holds nothing while the sound is off, and until then none of its code is fetched. */
export function useSound(hue: number): RefObject<Synth | undefined> {
  const isOn = useWatched(isSoundOn);
  const synth = useRef<Synth>(undefined);
  const wasOff = useRef(false);
  useEffect(() => {
    wasOff.current ||= !isOn;
    if (!isOn) return;
    // Made at once, since Safari starts a context only during a tap. One that was remembered waits for the first tap.
    const context = new AudioContext();
    const ending = new AbortController();
    const { signal } = ending;
    for (const type of ['click', 'keydown']) addEventListener(type, () => context.resume(), { capture: true, signal });
    const start = async (): Promise<void> => {
      const { Synth } = await import('./synth.js');
      if (signal.aborted) return;
      synth.current = new Synth(context, hue);
      if (!wasOff.current) return;
      // Whoever has just asked for sound hears how loud it is.
      await context.resume();
      synth.current?.cue('on');
    };
    // Where it cannot be fetched, the button goes back to off.
    start().catch(() => signal.aborted || isSoundOn.set(false));
    return () => {
      ending.abort();
      synth.current = undefined;
      void context.close();
    };
  }, [isOn, hue]);
  return synth;
}
