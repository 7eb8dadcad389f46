import { characterOf } from '../../kit/character.js';
import { dollars } from '../../kit/downtime-tasks.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { ACTIONS, MODIFIABLE } from './actions/index.js';
import { aftermath, epilogue, fellToTrace } from './aftermath.js';
import { ADJUSTABLE, AMENDMENTS } from './amendments.js';
import { autopilot } from './autopilot.js';
import { campaign } from './campaign.js';
import { CHECKS, FORMULAS } from './checks.js';
import { conversion } from './conversion.js';
import { destructions } from './destructions.js';
import { display } from './display.js';
import { heist } from './heist.js';
import { leads } from './leads.js';
import { next } from './order.js';
import { PASSWORD, preparation } from './preparation.js';
import { review } from './review.js';
import { isLastTurn } from './risks.js';
import { OBJECTIVE_KINDS, scenarioSchema } from './scenario.js';
import { PACE } from './standing-orders.js';
import { type Game, start, stateSchema } from './state.js';

export const gurps: RuleSet<Game> = {
  id: 'gurps',
  name: 'GURPS',
  hue: 235,
  look: 'terminal',
  scenarioSchema,
  stateSchema,
  // To 2: a heist's keys and `retrying` are new, and each is optional or has a default.
  migrations: [{}],
  objectiveKinds: OBJECTIVE_KINDS,
  modifiable: MODIFIABLE,
  finds: { take: 'download', password: PASSWORD, errandRounds: 3, money: dollars },
  approaches: ['penetrate'],
  leads,
  exits: ['leave'],
  destructions,
  mustLeave: (game, id) => isLastTurn(characterOf(game, id)),
  amendments: AMENDMENTS,
  adjustable: ADJUSTABLE,
  review,
  start,
  next,
  actions: ACTIONS,
  preferences: [PACE],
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
