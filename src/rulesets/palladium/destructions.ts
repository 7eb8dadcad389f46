import { type Destruction, disabling } from '../../kit/destruction.js';
import type { Game } from './state.js';

export const destructions: readonly Destruction<Game>[] = [disabling(['operate', 'edit'])];
