import type { RuleSet } from '../../kit/rule-set.js';
import { ACTIONS, MODIFIABLE } from './actions/index.js';
import { aftermath, epilogue } from './aftermath.js';
import { ADJUSTABLE, AMENDMENTS } from './amendments.js';
import { autopilot } from './autopilot.js';
import { campaign } from './campaign.js';
import { CHECKS, FORMULAS } from './checks.js';
import { conversion } from './conversion.js';
import { destructions } from './destructions.js';
import { display } from './display/index.js';
import { heist } from './heist.js';
import { POOL_USE } from './icon-roller.js';
import { leads, wayOut } from './leads.js';
import { preparation } from './preparation.js';
import { review } from './review.js';
import { OBJECTIVE_KINDS, scenarioSchema } from './scenario.js';
import { PACE } from './standing-orders.js';
import { start } from './start.js';
import { type Game, stateSchema } from './state.js';
import { next } from './turns.js';

export const shadowrun: RuleSet<Game> = {
  id: 'shadowrun',
  name: 'Shadowrun',
  hue: 160,
  look: 'faceted',
  scenarioSchema,
  stateSchema,
  // To 2: a heist's keys are new, and each is optional or has a default.
  migrations: [{}],
  objectiveKinds: OBJECTIVE_KINDS,
  modifiable: MODIFIABLE,
  finds: { take: 'download', password: 3, errandRounds: 3, money: (amount) => `${amount.toLocaleString('en-US')}¥` },
  approaches: ['deception', 'log-on', 'search', 'browse'],
  leads,
  exits: ['log-off', 'jack-out'],
  wayOut,
  destructions,
  amendments: AMENDMENTS,
  adjustable: ADJUSTABLE,
  review,
  start,
  next,
  actions: ACTIONS,
  preferences: [POOL_USE, PACE],
  autopilot,
  display,
  aftermath,
  epilogue,
  heist,
  campaign,
  preparation,
  conversion,
  checks: CHECKS,
  formulas: FORMULAS,
};
