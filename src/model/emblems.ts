/** The pictures that a screen can draw for a node or a foe. */
export const EMBLEMS = [
  'anchor',
  'bug',
  'castle',
  'crown',
  'dog',
  'door',
  'eye',
  'fish',
  'ghost',
  'globe',
  'house',
  'mountain',
  'person',
  'server',
  'shell',
  'shield',
  'skull',
  'star',
  'sword',
  'train',
  'tree',
  'waves',
] as const;

export type Emblem = (typeof EMBLEMS)[number];
