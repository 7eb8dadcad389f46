import { dollars } from '../../kit/downtime-tasks.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { ACTIONS, MODIFIABLE } from './actions/index.js';
import { aftermath, epilogue, fellToTrace } from './aftermath.js';
import { ADJUSTABLE, AMENDMENTS } from './amendments.js';
import { autopilot } from './autopilot.js';
import { REROLLS } from './bennies.js';
import { campaign } from './campaign.js';
import { CHECKS, FORMULAS } from './checks.js';
import { conversion } from './conversion.js';
import { DECKING_CHECKS, DECKING_FORMULAS } from './decking/checks.js';
import { reviewDecking } from './decking/review.js';
import { destructions } from './destructions.js';
import { display } from './display.js';
import { heist } from './heist.js';
import { leads, mustLeave } from './leads.js';
import { next } from './order.js';
import { preparation } from './preparation.js';
import { review } from './review.js';
import { OBJECTIVE_KINDS, scenarioSchema } from './scenario.js';
import { type Game, start, stateSchema } from './state.js';

export const savage: RuleSet<Game> = {
  id: 'savage',
  name: 'Savage Worlds',
  hue: 70,
  look: 'stencil',
  scenarioSchema,
  stateSchema,
  // To 2: a heist's keys are new, and each is optional or has a default.
  migrations: [{}],
  objectiveKinds: OBJECTIVE_KINDS,
  otherTargets: { key: 'targets', kind: 'target' },
  modifiable: MODIFIABLE,
  finds: { take: 'download', password: 4, errandRounds: 3, money: dollars },
  approaches: ['identify', 'breach', 'reenter', 'datamine'],
  leads,
  mustLeave,
  exits: ['secure-logout', 'leave'],
  destructions,
  amendments: AMENDMENTS,
  adjustable: ADJUSTABLE,
  review: (scenario) => [...review(scenario), ...reviewDecking(scenario)],
  start,
  next,
  actions: ACTIONS,
  preferences: [REROLLS],
  autopilot,
  display,
  aftermath,
  fellToTrace,
  epilogue,
  heist,
  campaign,
  preparation,
  conversion,
  checks: [...CHECKS, ...DECKING_CHECKS],
  formulas: [...FORMULAS, ...DECKING_FORMULAS],
};
