import { dollars } from '../../kit/downtime-tasks.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { endsPhysicalRound } from './actions/clock.js';
import { DEFENSE } from './actions/defenders.js';
import { ACTIONS, MODIFIABLE } from './actions/index.js';
import { LAST_CHANCE } from './actions/jacking-out.js';
import { aftermath, epilogue } from './aftermath.js';
import { ADJUSTABLE, AMENDMENTS } from './amendments.js';
import { autopilot, leads, mustLeave } from './autopilot.js';
import { campaign } from './campaign.js';
import { CHECKS, FORMULAS } from './checks.js';
import { conversion } from './conversion.js';
import { destructions } from './destructions.js';
import { display } from './display.js';
import { heist } from './heist.js';
import { next } from './order.js';
import { preparation } from './preparation.js';
import { RETRY } from './retrying.js';
import { review } from './review.js';
import { OBJECTIVE_KINDS, scenarioSchema } from './scenario.js';
import { type Game, start, stateSchema } from './state.js';
import { OUTLOOK } from './themes.js';

export const palladium: RuleSet<Game> = {
  id: 'palladium',
  name: 'Palladium',
  hue: 320,
  look: 'ornate',
  scenarioSchema,
  stateSchema,
  // To 2: each new key is optional or has a default.
  migrations: [{}],
  objectiveKinds: OBJECTIVE_KINDS,
  modifiable: MODIFIABLE,
  finds: { take: 'download', password: 30, errandRounds: 4, money: dollars },
  approaches: ['enter', 'force', 'ghost-key', 'go-to', 'search'],
  leads,
  exits: ['jack-out'],
  mustLeave,
  destructions,
  amendments: AMENDMENTS,
  adjustable: ADJUSTABLE,
  review,
  start,
  next,
  endsPhysicalRound,
  actions: ACTIONS,
  preferences: [DEFENSE, LAST_CHANCE, RETRY, OUTLOOK],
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
