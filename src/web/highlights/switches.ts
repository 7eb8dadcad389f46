import { attempt } from 'es-toolkit';
import { Watched } from '../ui/watched.js';

export const isSoundOn = remembered('paydata-sound', false);

export const isBuzzOn = remembered('paydata-buzz', true);

function remembered(key: string, usual: boolean): Watched<boolean> {
  const [, stored] = attempt(() => localStorage.getItem(key));
  const isOn = new Watched(stored ? stored === 'on' : usual);
  isOn.watch(() => attempt(() => localStorage.setItem(key, isOn.get() ? 'on' : 'off')));
  return isOn;
}
