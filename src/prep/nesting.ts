import { LIMITS } from '../model/limits.js';

export const TOO_DEEP = `this is nested too deeply to read, past the limit of ${LIMITS.nesting} levels; flatten it`;
