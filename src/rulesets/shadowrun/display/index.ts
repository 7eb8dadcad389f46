import type { Display } from '../../../kit/display.js';
import type { Game } from '../state.js';
import { hacker } from './decker.js';
import { asset, node } from './host.js';

export const display: Display<Game> = { round: 'Turn', node, hacker, asset };
