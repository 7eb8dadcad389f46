import {
  Activity,
  Bot,
  Car,
  Cctv,
  Cog,
  Crosshair,
  Database,
  DoorClosed,
  Drone,
  FileText,
  type LucideIcon,
  PersonStanding,
  RadioTower,
} from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = new Map<string, LucideIcon>([
  ['file', FileText],
  ['door', DoorClosed],
  ['camera', Cctv],
  ['comms', RadioTower],
  ['datastore', Database],
  ['datastream', Activity],
  ['turret', Crosshair],
  ['vehicle', Car],
  ['drone', Drone],
  ['person', PersonStanding],
  ['synth', Bot],
]);

export function AssetIcon({ kind }: { kind: string }): ReactNode {
  const Icon = ICONS.get(kind) ?? Cog;
  return <Icon className="icon muted" role="img" aria-label={kind} />;
}
