import { RULE_SETS } from '../../rulesets/index.js';
import * as shipped from '../shipped.js';

export const shippedScenarios = () => shipped.shippedScenarios(RULE_SETS);
export const shippedScenario = (name) => shipped.shippedScenario(RULE_SETS, name);
