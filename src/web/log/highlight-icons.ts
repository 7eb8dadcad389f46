import {
  Bot,
  Crosshair,
  DoorOpen,
  Hourglass,
  KeyRound,
  LogOut,
  type LucideIcon,
  Siren,
  Trophy,
  ZapOff,
} from 'lucide-react';
import type { Highlight } from '../../model/events.js';

export const HIGHLIGHT_ICONS: Record<Highlight, LucideIcon> = {
  in: KeyRound,
  alarm: Siren,
  ice: Bot,
  trace: Crosshair,
  door: DoorOpen,
  objective: Trophy,
  'last-round': Hourglass,
  out: LogOut,
  down: ZapOff,
};
