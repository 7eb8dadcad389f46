import { isHeist } from '../../model/heist.js';
import { nodeOf, reachable } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { error, type Path, type Problem, warning, withSuggestion } from '../../model/problems.js';
import { listed, suggestion } from '../../model/words.js';
import { type Contact, type Node, publicEntries } from './network.js';
import {
  damageOf,
  diceIn,
  MOST_DECRYPTION,
  MOST_DICE,
  MOST_STEALTH,
  meleeDice,
  type Program,
  WEAPON_SIDES,
} from './programs.js';
import type { Scenario } from './scenario.js';
import { canGhosthack, MOST_SKILLED, REQUIRED_SKILLS, type Sheet, SKILL_NAMES, type Skill } from './sheet.js';
import { HIGHEST_SKILL } from './skill-roll.js';
import { TAMPERINGS } from './state.js';
import { fitsOn } from './storage.js';
import { STOCK_THEMES, themeNamed } from './themes.js';

export function review(scenario: Scenario): Problem[] {
  const { nodes, hackers, objectives, steps } = scenario;
  return [
    ...(publicEntries(nodes).length > 0
      ? []
      : [error(['nodes'], 'no node can be reached; give "entry: true" to one that no file or contact reveals')]),
    ...unknownTheme(scenario, scenario.theme, []),
    ...steps.flatMap((step, index) =>
      step.do.length + step.ice.length > 0
        ? []
        : [warning(['steps', index], 'this step does nothing; give it "do" or "ice"')],
    ),
    ...nodes.flatMap((node, index) => reviewNode(scenario, node, ['nodes', index])),
    ...hackers.flatMap((sheet, index) => reviewSheet(scenario, sheet, ['hackers', index])),
    ...objectives.flatMap((objective, index) => reviewObjective(scenario, objective, ['objectives', index])),
  ];
}

function unknownTheme({ themes }: Scenario, theme: string | undefined, at: Path): Problem[] {
  if (theme === undefined || themeNamed(themes, theme)) return [];
  const names = [...themes, ...STOCK_THEMES].map(({ name }) => name);
  return [error([...at, 'theme'], `no theme is called "${theme}"; ${suggestion(theme, names)}`)];
}

function unknownNodes({ nodes }: Scenario, named: readonly string[], at: Path): Problem[] {
  return named.flatMap((node, place) =>
    nodes.some(({ id }) => id === node)
      ? []
      : [withSuggestion(error([...at, place], `no node is called "${node}"`), node, nodes)],
  );
}

function reviewNode(scenario: Scenario, node: Node, at: Path): Problem[] {
  const armed = node.victim && node.ice.length > 0;
  return [
    ...unknownTheme(scenario, node.theme, at),
    ...node.files.flatMap(({ reveals }, place) => unknownNodes(scenario, reveals, [...at, 'files', place, 'reveals'])),
    ...node.contacts.flatMap((contact, place) => reviewContact(scenario, contact, [...at, 'contacts', place])),
    ...(armed
      ? [warning([...at, 'ice'], 'a mind is guarded by its ghost key alone, so this ICE never appears; remove it')]
      : []),
  ];
}

function reviewContact(scenario: Scenario, contact: Contact, at: Path): Problem[] {
  const first = scenario.nodes.flatMap(({ contacts }) => contacts).find(({ id }) => id === contact.id);
  const twice = error([...at, 'name'], `two contacts are called "${contact.name}"; give one another "name"`);
  return [...(first === contact ? [] : [twice]), ...unknownNodes(scenario, contact.reveals, [...at, 'reveals'])];
}

function reviewSheet(scenario: Scenario, sheet: Sheet, at: Path): Problem[] {
  const { name, skills, deck, programs } = sheet;
  const missing = REQUIRED_SKILLS.filter((skill) => skills[skill] === undefined);
  const rules: [broken: boolean, key: string, message: string][] = [
    [
      missing.length > 0,
      'skills',
      `cyberjacking takes five skills, and ${name} lacks ${listed(missing.map((skill) => SKILL_NAMES[skill]))}; add ${listed(missing.map((skill) => `"${skill}"`))}`,
    ],
    [sheet.jack === 'none', 'jack', 'cyberjacking takes a headjack or a fingerjack; name one'],
    [sheet.sight === 'none', 'sight', 'seeing the Link takes eye-phones or an optic nerve implant; name one'],
    [
      !fitsOn(deck, programs),
      'programs',
      `the programs take more than the deck's storage of ${deck.storage}; move one to "shelf", or raise "storage"`,
    ],
    [
      scenario.unconnected && !sheet.onSite,
      'onSite',
      `an unconnected system can be reached only on site; give ${name} "onSite: true"`,
    ],
  ];
  return [
    ...unknownTheme(scenario, sheet.theme, at),
    ...(skills.hacking === undefined
      ? [error([...at, 'skills'], `${name} has no Computer Hacking, and could enter no node; add "hacking"`)]
      : []),
    ...rules.flatMap(([broken, key, message]) => (broken ? [warning([...at, key], message)] : [])),
    ...(Object.keys(skills) as Skill[])
      .filter((skill) => (skills[skill] ?? 0) > HIGHEST_SKILL)
      .map((skill) => warning([...at, 'skills', skill], `no skill is ever above ${HIGHEST_SKILL}%; lower it`)),
    ...reviewPrograms(sheet, at),
  ];
}

function reviewPrograms(sheet: Sheet, at: Path): Problem[] {
  const owned = (['programs', 'shelf'] as const).flatMap((key) =>
    sheet[key].map((program, place) => ({ program, where: [...at, key, place] })),
  );
  return owned.flatMap(({ program, where }, place) => {
    if (owned.findIndex((other) => other.program.id === program.id) < place)
      return [error([...where, 'name'], `two programs here are called "${program.name}"; give one another "name"`)];
    return brokenCaps(sheet, program).map((rule) =>
      warning([...where, program.damage ? 'damage' : 'percent'], `${rule}; lower it`),
    );
  });
}

function brokenCaps(
  { skills }: Sheet,
  { kind, percent = 0, damage: written, programming = skills.programming ?? 0 }: Program,
): string[] {
  const damage = written === undefined ? undefined : damageOf(written);
  const dice = damage ? diceIn(damage) : 0;
  const caps: [broken: boolean, rule: string][] = [
    [kind === 'decryption' && percent > MOST_DECRYPTION, `decryption gives at most +${MOST_DECRYPTION}%`],
    [kind === 'stealth' && percent > MOST_STEALTH, `a stealth program is at most ${MOST_STEALTH}%`],
    [kind === 'ranged' && dice > MOST_DICE, `a ranged weapon has at most ${MOST_DICE} dice`],
    [
      kind === 'melee' && dice > meleeDice(programming),
      `a melee weapon has one die for each 10% of its author's Programming, here ${meleeDice(programming)}`,
    ],
    [damage !== undefined && damage.sides > Math.max(...WEAPON_SIDES), "a weapon's dice go no higher than D10"],
  ];
  return caps.flatMap(([broken, rule]) => (broken ? [rule] : []));
}

function leadsTo(nodes: readonly Node[], node: Node): boolean {
  const entries = nodes.filter(({ entry }) => entry);
  return reachable(nodes, entries).has(node);
}

function hasGhosthack({ programs }: Sheet): boolean {
  return programs.some(({ kind }) => kind === 'ghosthack');
}

function reviewObjective(scenario: Scenario, objective: Objective, at: Path): Problem[] {
  const { nodes, hackers, unconnected } = scenario;
  const { ghosthackingSkill = MOST_SKILLED } = scenario.houseRules;
  const node = nodeOf(nodes, objective.target) as Node;
  const file = node.files.find(({ id }) => id === objective.target);
  const online = nodes.filter(({ victim }) => victim?.route !== 'ghostdive');
  const anyone = (able: (sheet: Sheet) => unknown): boolean => hackers.some(able);
  const obstacles: [applies: unknown, obstacle: string][] = [
    [
      TAMPERINGS.some((change) => change === objective.do) && !node.victim,
      `${node.name} is not a mind; give it a "victim"`,
    ],
    [!leadsTo(nodes, node), 'no way leads to its node; add a link to it, or give it "entry: true"'],
    [node.victim && !anyone(hasGhosthack), 'ghosthacking takes its own software; give a hacker a "ghosthack" program'],
    [
      node.victim && !anyone((sheet) => hasGhosthack(sheet) && canGhosthack(sheet, ghosthackingSkill)),
      `ghosthacking takes ${ghosthackingSkill}% in Cyberjacking; raise that skill, or lower the house rule "ghosthackingSkill"`,
    ],
    // A heist's plan has to know that the crew must open the way first.
    [
      unconnected && isHeist(scenario) && !anyone(({ onSite }) => onSite),
      'an unconnected system is reached in person; give a hacker "onSite: true", or a task an "entry"',
    ],
    [
      !leadsTo(online, node) && !anyone(({ onSite }) => onSite),
      'a ghostdive is made in person; give a hacker "onSite: true"',
    ],
    [
      file?.encrypted && !anyone(({ skills }) => skills.cryptography),
      'an encrypted file takes Cryptography; give a hacker that skill',
    ],
    [
      file?.hidden && !anyone(({ skills }) => skills.networks),
      'a hidden file takes Computer Networks; give a hacker that skill',
    ],
  ];
  const obstacle = obstacles.find(([applies]) => applies)?.[1];
  return obstacle ? [warning(at, `nobody can do this objective: ${obstacle}`)] : [];
}
