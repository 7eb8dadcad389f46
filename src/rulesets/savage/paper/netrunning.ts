import { modifierTotal, numeral, signed } from '../../../dice/roll.js';
import { arrivalsIn, onArrival, type Section, section, step } from '../../../kit/paper.js';
import { counted } from '../../../model/words.js';
import { MOST_PING_BONUS } from '../actions/getting-in.js';
import { BREAKERS, ICE_PICK } from '../breakers.js';
import { MOST_WOUNDS } from '../damage.js';
import { JOKER_BONUS, PER_EXTRA_ACTION } from '../modifiers.js';
import { securityOf, surveyOf } from '../network.js';
import type { Scenario } from '../scenario.js';
import { WIRELESS } from '../security.js';
import { hasPlug } from '../sheet.js';
import { bonusOf, RAISE, STANDARD_TARGET, sidesOf, UNSKILLED } from '../trait.js';

const FAILED_BREACH = {
  never: 'A failure costs only the action.',
  'critical-failure': 'A Critical Failure sets off the alarm.',
  'any-failure': 'A failure sets off the alarm.',
};

function usesWireless({ hackers }: Scenario): boolean {
  return hackers.some((sheet) => hasPlug(sheet, 'wireless'));
}

function hasOperators(scenario: Scenario): boolean {
  return surveyOf(scenario.nodes).operators.length + arrivalsIn(scenario).length > 0;
}

export function rolling({ houseRules }: Scenario): Section {
  return section(
    'Rolling',
    step(
      'A Trait roll',
      `is the higher of the die and a Wild Card's d6, and dice ace. It needs ${STANDARD_TARGET}, and ${RAISE} more is a raise. Two 1s are a Critical Failure. A Benny rerolls any other.`,
      `Unskilled is d${sidesOf(UNSKILLED)}${signed(bonusOf(UNSKILLED))}.`,
    ),
    step(
      'A round.',
      houseRules.actionCards
        ? `Deal Action Cards, to defenders too. A Joker is ${signed(JOKER_BONUS.value)} on Trait and damage rolls, and a hacker's gives each a Benny.`
        : 'Hackers act, then defenders.',
      `A turn is one action, or up to three at ${numeral(PER_EXTRA_ACTION)} on all for each extra.`,
    ),
  );
}

export function netrunning(scenario: Scenario): Section[] {
  return [gettingIn(scenario), alarm(scenario)];
}

function gettingIn(scenario: Scenario): Section {
  const { nodes, houseRules, hackers } = scenario;
  const breakers = BREAKERS.filter((breaker) => breaker !== ICE_PICK || hasOperators(scenario)).map(
    ({ label, effect, strength: [plain, raised] }) => `${label}: ${effect(plain)} (${raised}).`,
  );
  return section(
    'Getting in',
    usesWireless(scenario) &&
      step(
        'Wireless.',
        `Ping (Notice, free, once a round), then Identify (Research, +1 for each raise on the ping, up to ${MOST_PING_BONUS}).`,
      ),
    step(
      'Breach',
      'is Hacking against the Firewall, and shows devices, listed files and links.',
      nodes.length > 1 && 'A linked network needs no Identify.',
      FAILED_BREACH[houseRules.breachAlarm],
    ),
    step(
      'Work.',
      'Datamine (Research) finds every file, and Edit (Hacking) changes one thing. Both are long tasks: roll first, and that round counts. A found file takes an action and no roll to download, and a datamined one to edit.',
      "Operate takes the device's skill, which they must have. Disable and Backdoor take Hacking.",
      hackers.some(({ vci }) => vci) && 'Taking over a drone is against its Firewall, once any jockey is Shaken.',
    ),
    step('IC-Breakers', 'take Hacking, and last until logout. A raise gives the number in brackets.', ...breakers),
    hasOperators(scenario) &&
      step(
        'A sysop or jockey',
        "is hit by Hacking against the Firewall, with an ICE Pick, and drops at one Wound. While its sysop is Shaken or down, a network makes no attacks. They recover with the network's dice.",
      ),
  );
}

function alarm(scenario: Scenario): Section {
  const { nodes, guards, houseRules } = scenario;
  const isWireless = usesWireless(scenario);
  return section(
    'The alarm and the guards',
    step(
      'The alarm',
      "goes off at any failed roll to work, attack or start an IC-Breaker. The network's Penalty is then on every skill roll in or against it. Of several, the worst counts.",
    ),
    step(
      'It searches',
      'with its dice after each later action, and in each round of a long task. A success finds a cabled hacker exactly.',
      isWireless &&
        `Against wireless it is at ${numeral(modifierTotal(WIRELESS))}: a success gives the general area, and a raise the exact location.`,
    ),
    step(
      'The guards come',
      `${counted(guards.exact, 'round')} after an exact location${isWireless ? `, or ${guards.area} after a general one, whichever is sooner` : ''}, as that round begins.`,
      onArrival(counted(guards.exact, 'round')),
    ),
    nodes.some((network) => securityOf(network).damage) &&
      step(
        'It attacks',
        `once a round, from the round after ${houseRules.attackNeeds === 'exact' ? 'an exact' : 'any'} location, while they are inside: its dice against their Firewall. Worn armor is no help.`,
      ),
  );
}

export function harm({ nodes, targets }: Scenario): Section[] {
  const attacks = nodes.flatMap((network) => securityOf(network).damage ?? []);
  if (attacks.length + targets.length === 0) return [];
  return [
    section(
      'Damage',
      step(
        'Damage',
        `aces, and a raise on the attack adds a d6. Meeting Toughness and armor is Shaken, or a Wound if Shaken already. Each ${RAISE} over is a Wound.`,
      ),
      step('Shaken', 'allows only free actions. Spirit at the start of a turn ends it, and so does a Benny.'),
      step(
        'Wounds',
        `are each −1 on Trait rolls, to −${MOST_WOUNDS}. A Benny buys a Soak: Vigor, whose success and raises each cancel one. One past the boxes puts a hacker out.`,
        (targets.length > 0 || attacks.some(({ lethal }) => lethal)) &&
          'If it was lethal they roll Vigor: a failure is bleeding out, and a Critical Failure death.',
      ),
    ),
  ];
}

export const LEAVING = section(
  'Leaving',
  step(
    'Secure Logout',
    'is Hacking for a whole turn, at its own penalty, which Counter and Edges ease only under an alarm. They get out anyway. A failure is noticed, and a Critical Failure locates them exactly.',
  ),
  step('Standard Logout', "is an action, and leaves a record. Roll each network's dice in secret: a success notices."),
);
