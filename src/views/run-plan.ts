import { type Plan, planOf } from '../heist/autopilot/plan.js';
import { compiled } from '../model/compiled.js';
import { type Run, storedWorld } from '../run/run.js';

/** Most parts of a heist's views ask for the plan, and finding it means checking every condition. */
export const planAt = compiled((run: Run): Plan => planOf(run.rules, storedWorld(run)));
