import {
  Anchor,
  Bug,
  Castle,
  Crown,
  Dog,
  DoorClosed,
  Eye,
  Fish,
  Ghost,
  Globe,
  House,
  type LucideIcon,
  Mountain,
  PersonStanding,
  Server,
  Shell,
  Shield,
  Skull,
  Star,
  Sword,
  TrainFront,
  TreePine,
  Waves,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Emblem } from '../../model/emblems.js';

const ICONS: Record<Emblem, LucideIcon> = {
  anchor: Anchor,
  bug: Bug,
  castle: Castle,
  crown: Crown,
  dog: Dog,
  door: DoorClosed,
  eye: Eye,
  fish: Fish,
  ghost: Ghost,
  globe: Globe,
  house: House,
  mountain: Mountain,
  person: PersonStanding,
  server: Server,
  shell: Shell,
  shield: Shield,
  skull: Skull,
  star: Star,
  sword: Sword,
  train: TrainFront,
  tree: TreePine,
  waves: Waves,
};

/** Without a label it is only decoration. */
export function EmblemIcon({ emblem, tone, label }: { emblem: Emblem; tone: string; label?: string }): ReactNode {
  const Icon = ICONS[emblem];
  return <Icon className={`icon ${tone}`} {...(label && { role: 'img', 'aria-label': label })} />;
}
