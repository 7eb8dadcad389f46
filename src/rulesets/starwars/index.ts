import type { RuleSet } from '../../kit/rule-set.js';
import { ACTIONS, MODIFIABLE } from './actions/index.js';
import { SPARE_ADVANTAGE } from './actions/spending.js';
import { aftermath, epilogue, fellToTrace } from './aftermath.js';
import { ADJUSTABLE, AMENDMENTS } from './amendments.js';
import { autopilot, leads, mustLeave } from './autopilot.js';
import { campaign } from './campaign.js';
import { CHECKS, FORMULAS } from './checks.js';
import { conversion } from './conversion.js';
import { destructions } from './destructions.js';
import { PASSWORD_BOOSTS } from './detours.js';
import { display } from './display.js';
import { heist } from './heist.js';
import { next } from './order.js';
import { preparation } from './preparation.js';
import { review } from './review.js';
import { OBJECTIVE_KINDS, scenarioSchema } from './scenario.js';
import { type Game, start, stateSchema } from './state.js';

export const starwars: RuleSet<Game> = {
  id: 'starwars',
  name: 'Star Wars',
  hue: 280,
  look: 'console',
  scenarioSchema,
  stateSchema,
  // To 2: a heist's keys are new, and each is optional or has a default.
  migrations: [{}],
  objectiveKinds: OBJECTIVE_KINDS,
  modifiable: MODIFIABLE,
  finds: {
    take: 'acquire',
    password: PASSWORD_BOOSTS,
    errandRounds: 1,
    money: (amount) => `${amount.toLocaleString('en-US')} ${amount === 1 ? 'credit' : 'credits'}`,
  },
  approaches: ['decrypt', 'search', 'seize'],
  leads,
  mustLeave,
  exits: ['disconnect'],
  destructions,
  amendments: AMENDMENTS,
  adjustable: ADJUSTABLE,
  review,
  start,
  next,
  actions: ACTIONS,
  preferences: [SPARE_ADVANTAGE],
  autopilot,
  display,
  aftermath,
  fellToTrace,
  epilogue,
  heist,
  campaign,
  preparation,
  conversion,
  checks: CHECKS,
  formulas: FORMULAS,
};
