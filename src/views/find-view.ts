import { signed } from '../dice/roll.js';
import { briefing } from '../kit/briefing.js';
import { bonusOf, easesTheWay, goalFor, isRead, objectiveOf, tippedContents } from '../kit/finds.js';
import type { Offer } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type Find, findsIn, isClue, tipsIn } from '../model/finds.js';
import { thingOf } from '../model/network.js';
import type { DataFile, Scenario } from '../model/scenario.js';
import type { Known, World } from '../model/state.js';
import type { Fact } from '../model/view-parts.js';
import type { ObjectiveView } from './view.js';

/** The briefing's tips stand with its optional objectives. */
export function tipViews(rules: RuleSet, { scenario, state }: World): ObjectiveView[] {
  return tipsIn(scenario.nodes).map((tip) => ({
    text: `Word is that ${tip.home.name} keeps ${tippedContents(rules.finds, scenario, tip.file)}`,
    detail: briefing(rules, scenario, goalFor(rules.finds, tip)),
    optional: true,
    done: isRead(state, tip.file.id),
  }));
}

/** What a hacker stands to gain by an offer: the worth of loot that they have found, or what a tip has promised. */
export function gainBy(rules: RuleSet, world: World, actor: string, offer: Offer, isLead: boolean): string | undefined {
  const { scenario, state } = world;
  const known = state.hackers.find(({ id }) => id === actor)?.known;
  if (!known) return undefined;
  const finds = findsIn(scenario.nodes).filter((find) => isToward(rules, known, offer, find));
  const tip = finds.find(({ file }) => file.tip && !isRead(state, file.id) && isStillOfUse(known, file));
  if (tip) return `${isLead ? 'On the way' : 'Optional'}: ${tippedContents(rules.finds, scenario, tip.file)}`;
  const worth = finds.find(({ file }) => file.id === offer.target?.id && known.assets.includes(file.id))?.file.worth;
  return worth ? `Worth ${rules.finds.money(worth)}` : undefined;
}

function isToward(
  { finds, approaches }: RuleSet,
  known: Known,
  { action, target }: Offer,
  { file, home }: Find,
): boolean {
  if (target?.id === file.id) return action.id === finds.take || approaches.includes(action.id);
  return target?.id === home.id && approaches.includes(action.id) && !known.assets.includes(file.id);
}

function isStillOfUse(known: Known, file: DataFile): boolean {
  return easesTheWay(known, file) || isClue(file) || file.worth !== undefined;
}

/**
 * Beside a file on the map. Its worth shows as soon as it does, and the rest once its text is known.
 * A node's card has room for only a label, so each has to make sense without its value.
 */
export function findFacts(rules: RuleSet, scenario: Scenario, file: DataFile, hasText: boolean): Fact[] {
  const { password, shortcut, clue, objective, insteadOf, worth } = file;
  const nameOf = (id: string): string => thingOf(scenario.nodes, id)?.name ?? id;
  const facts: Fact[] = worth ? [{ label: `worth ${rules.finds.money(worth)}` }] : [];
  if (!hasText) return facts;
  if (password)
    facts.push({ label: 'password', value: `for ${nameOf(password)}, ${signed(bonusOf(rules.finds, file))}` });
  if (shortcut) facts.push({ label: 'shortcut', value: `to ${nameOf(shortcut)}` });
  if (clue) facts.push({ label: 'clue', value: `to ${nameOf(clue)}` });
  if (!objective) return facts;
  const goal = objective.text ?? briefing(rules, scenario, objectiveOf(rules.finds, objective));
  if (insteadOf) return [...facts, { label: 'another way', value: `${goal}, instead of ${nameOf(insteadOf)}` }];
  return [...facts, { label: 'new objective', value: objective.optional ? `${goal} (optional)` : goal }];
}
