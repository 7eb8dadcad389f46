import { arrivalsIn, type Section, section, step } from '../../../kit/paper.js';
import { counted } from '../../../model/words.js';
import { TO_HIT } from '../combat-rolls.js';
import { SECONDS_A_ROUND } from '../events.js';
import { type Ice, numbersOf } from '../ice.js';
import { residentIce } from '../network.js';
import { leavesItToOperators } from '../operators.js';
import { LINK_SHOCK_HELP } from '../saves.js';
import type { Scenario } from '../scenario.js';
import { HIGHEST_SKILL } from '../skill-roll.js';
import type { Game } from '../state.js';
import { threatsIn } from './defenders.js';

export function procedure({ scenario }: Game): Section[] {
  return [gettingIn(scenario), security(scenario), ...fighting(scenario), ...minds(scenario), leaving()];
}

function gettingIn({ houseRules, nodes, unconnected }: Scenario): Section {
  const files = nodes.flatMap((node) => node.files);
  return section(
    'Getting in',
    step(
      'A Link round',
      `is ${SECONDS_A_ROUND} seconds, and each roll or move takes an action. The physical world has a round after every ${counted(houseRules.linkRoundsPerMelee, 'Link round')}.`,
    ),
    step(
      'A skill roll',
      "is a d100 at or under the skill, with the node's color and modifiers, which touch no d20.",
      `The most is ${HIGHEST_SKILL}%, ${houseRules.skillCap === 'after-color' ? 'after' : 'before'} the color.`,
      'A decryption program adds to Hacking, Cryptography and Cyberjacking.',
    ),
    step(
      'Enter',
      'a way in, or a node next to one that they have opened, with Hacking at its color. That shows what it holds and where it leads. Going back takes no roll.',
      unconnected && 'The cyberjacker has to be on site.',
      nodes.some(({ doors }) => doors.length > 0) && "A closed door first takes Hacking, at the near side's color.",
    ),
    step(
      'Work.',
      'Hacking downloads, edits, operates or disables.',
      files.some(({ encrypted }) => encrypted) && 'An encrypted file first takes Cryptography.',
      files.some(({ hidden }) => hidden) && 'Networks finds the hidden files in a node.',
    ),
  );
}

function security(scenario: Scenario): Section {
  const { houseRules, steps, nodes, hackers } = scenario;
  const hasArrivals = arrivalsIn(scenario).length > 0;
  return section(
    'Security',
    step(
      'Each failed skill roll',
      `adds 1 to the Security Total${houseRules.failedEntryCounts ? ', Prowl and entry included' : ', except a failed entry'}.`,
      'Take each step once, as the Total reaches it. Its ICE goes for whoever failed.',
    ),
    (hasArrivals || nodes.some((node) => residentIce(scenario, node).length > 0)) &&
      step(
        'Resident ICE',
        "attacks whoever enters, unless they make Prowl: the stealth program's percentage, with the color. It comes out once.",
        hasArrivals && 'ICE that is brought in goes for whoever has entered its node, or else waits there.',
      ),
    step(
      'A scan.',
      'Everyone in the system rolls Prowl, and failing that, Hacking to fake credentials.',
      "Failing both brings the steps' first tracer and first combat ICE at once, unless that kind is after them already. A step that held nothing else is then spent. With nothing to send, they are ejected.",
    ),
    hackers.some(({ programs }) => !programs.some(({ kind, loaded }) => kind === 'stealth' && loaded)) &&
      step('With no stealth program', 'Prowl fails unrolled, and entering a system brings a scan of them.'),
    steps.some(leavesItToOperators) &&
      step('Alerted operators', 'watch, send an administrator or shut the system down, as you decide.'),
    step('A shutdown', 'dumps everyone in the system.'),
  );
}

function fighting(scenario: Scenario): Section[] {
  const threats = threatsIn(scenario);
  if (threats.length === 0) return [];
  const has = (kind: Ice['kind']): boolean => threats.some(({ ice }) => ice.kind === kind);
  const isLethal = threats.some(({ ice, color }) => numbersOf(ice, color).lethal);
  return [
    section(
      'A fight',
      step(
        'Initiative',
        `is a d20${scenario.houseRules.combat === 'net' ? ' + I.Q.' : ''} each round, and hackers win ties. All take one action at a time, in that order, until none is left. New ICE acts from the next round.`,
      ),
      step(
        'ICE',
        'attacks its quarry with every action. All start at range, and closing in to strike takes an action. It follows them through its own system.',
      ),
      step(
        'An attack',
        `is a d20 + the bonus, and needs ${TO_HIT.melee} to strike or ${TO_HIT.ranged} to shoot. A natural 1 misses, and a natural 20 doubles the damage.`,
      ),
      step(
        'A defense',
        "is a d20 + the bonus, and has to match the attack's total. A natural 20 always does, and nothing else stops one.",
        'A parry is free, but stops no shot. A dodge costs the next action. ICE parries every strike.',
        has('administrator') && 'An administrator also dodges shots.',
      ),
    ),
    section(
      'Damage',
      step('ICE at 0 V.D.C.', `is gone${has('administrator') ? ', and so is an administrator at 0 D.T.C' : ''}.`),
      (has('combat') || has('administrator')) && step('A cyberjacker at 0 V.D.C.', 'is dumped.'),
      isLethal &&
        step(
          'By lethal ICE,',
          'they are out, and in a coma unless two of three d100 rolls make their chance against it.',
        ),
      has('tracer') &&
        step('At 0 T.D.C.', 'they are located, and their tracers go. The run goes on. A tracer follows anywhere.'),
      has('wrecker') && step('At 0 D.T.C.', 'the deck is wrecked, and they are dumped.'),
    ),
  ];
}

function minds({ nodes, houseRules: { ghosthackingSkill } }: Scenario): Section[] {
  if (!nodes.some(({ victim }) => victim)) return [];
  return [
    section(
      'Ghosthacking',
      step(
        'The ghost key.',
        "With the software loaded, I.Q. + Interface + 1D10 has to beat the victim's I.Q. + M.E. + 1D10 by their Cool. There is one try a day, and only a wary victim notices a failure.",
        Boolean(ghosthackingSkill) && `It takes ${ghosthackingSkill}% in Cyberjacking.`,
      ),
      step(
        'Tampering',
        "is the same roll, against the mind's number for that change. A natural 1 ruins the mind for good. No failure in a mind adds to a Total.",
      ),
    ),
  ];
}

function leaving(): Section {
  return section(
    'Leaving',
    step(
      'Jacking out',
      'takes an action. In a fight it completes as their next action begins, and any defense aborts it.',
    ),
    step(
      'Pulling the plug',
      'is instant, even as an attack is declared. It is leaving by choice if they stay conscious.',
    ),
    step('Link Shock', 'follows that, or being dumped.', LINK_SHOCK_HELP),
  );
}
