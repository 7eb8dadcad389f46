import { Vibrate, VibrateOff, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/icon-button.js';
import { useWatched } from '../ui/watched.js';
import { isBuzzOn, isSoundOn } from './switches.js';

export function SoundButton({ className }: { className?: string }): ReactNode {
  const isOn = useWatched(isSoundOn);
  return (
    <IconButton
      icon={isOn ? Volume2 : VolumeX}
      className={className}
      label={`Turn sound ${isOn ? 'off' : 'on'}`}
      onClick={() => isSoundOn.set(!isOn)}
    />
  );
}

export function BuzzButton(): ReactNode {
  const isOn = useWatched(isBuzzOn);
  if (!('vibrate' in navigator)) return null;
  return (
    <IconButton
      icon={isOn ? Vibrate : VibrateOff}
      label={`Turn vibration ${isOn ? 'off' : 'on'}`}
      onClick={() => isBuzzOn.set(!isOn)}
    />
  );
}
