import type { Referee } from '../../../model/referee.js';
import type { Runner } from '../runner.js';
import type { Sheet } from '../sheet.js';
import type { Game } from '../state.js';
import type { ProgramId } from './programs.js';
import type { Target } from './targets.js';

/** A program that a decker or a foe is running, once the Hacking roll is made. */
export interface Source {
  readonly game: Game;
  readonly referee: Referee;
  readonly caster: Sheet | Target;
  /** Who makes its choices. Without one, each falls to the usual answer. */
  readonly chooser?: Runner;
  readonly program: ProgramId;
  readonly modifiers: readonly string[];
  /** It hinders those whom it reaches, who therefore fight it. */
  readonly hostile: boolean;
  /** The player's own, for a noise or a memory. */
  readonly words?: string;
}
