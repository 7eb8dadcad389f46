import type { RuleSets } from '../kit/rule-sets.js';

import { gurps } from './gurps/index.js';
import { palladium } from './palladium/index.js';
import { savage } from './savage/index.js';
import { shadowrun } from './shadowrun/index.js';
import { starwars } from './starwars/index.js';

export const RULE_SETS: RuleSets = [savage, gurps, palladium, shadowrun, starwars];
