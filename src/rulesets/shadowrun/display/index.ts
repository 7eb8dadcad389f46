import type { Display } from '../../../kit/display.js';
import type { Game } from '../state.js';
import { hacker } from './decker.js';
import { asset, node } from './host.js';
import { HOST_SECURITY, hunt } from './opposition.js';

export const display: Display<Game> = { round: 'Turn', opposition: () => HOST_SECURITY, hunt, node, hacker, asset };
