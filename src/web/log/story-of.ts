import { compact } from 'es-toolkit';
import type { Line } from '../../model/log.js';

/** What the rules did, as the player of `actor` reads it. */
export function outcomeOf({ text, yours }: Line, actor?: string): string {
  return yours && yours.actor === actor ? yours.text : text;
}

/** The scene, and then what the rules did. */
export function storyOf(line: Line, actor?: string): string {
  return compact([line.scene, outcomeOf(line, actor)]).join(' ');
}
