import { compact } from 'es-toolkit';
import { signed } from '../dice/roll.js';
import { briefing } from '../kit/briefing.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type GrantedModifier, type HeistEffect, heistIn, kindOf } from '../model/heist.js';
import { namesIn } from '../model/names.js';
import type { Condition } from '../model/objective.js';
import type { Scenario } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import { listed, slug, titled } from '../model/words.js';

// Conditions and effects in words, for the GM. They name whatever is secret.

/** It follows "when". */
export function conditionText(scenario: Scenario, condition: Condition): string {
  const { round, entered, read, device, is, alarm, alert, located, done, full, reached, left, all, any, not } =
    condition;
  const { tasks, clocks, places } = heistIn(scenario);
  const names = namesIn(scenario);
  const part = (inner: Condition): string => {
    const text = conditionText(scenario, inner);
    return inner.all || inner.any ? `(${text})` : text;
  };
  const either = listed(any?.map(part) ?? [], 'or');
  const isOnlyAny = Object.values(condition).filter((value) => value !== undefined).length === 1;
  const clauses = compact([
    round !== undefined && `round ${round} has begun`,
    entered && `a hacker has entered ${names.get(entered)}`,
    read && `a hacker has read ${names.get(read)}`,
    device && `${names.get(device)} is ${is}`,
    alarm !== undefined && `the alarm is ${alarm ? 'on' : 'off'}`,
    alert && `the alert has reached ${titled(alert)}`,
    located !== undefined && `${located ? 'a' : 'no'} hacker has been traced`,
    done && `“${byId(tasks, done).name}” is done`,
    full && `“${byId(clocks, full).name}” is full`,
    reached && `the crew has reached ${byId(places, reached).name}`,
    left !== undefined && (left ? 'every hacker is out' : 'a hacker is still in'),
    ...(all?.map(part) ?? []),
    any && (isOnlyAny ? either : `(${either})`),
    not && `not (${conditionText(scenario, not)})`,
  ]);
  return listed(clauses);
}

const LISTENERS: Readonly<Record<string, string>> = {
  all: 'everyone',
  crew: 'the crew',
  hackers: 'the hackers',
  gm: 'the GM',
  self: 'whoever did it',
};

/** A sentence without its full stop. */
export function effectText(rules: RuleSet, scenario: Scenario, effect: HeistEffect): string {
  const { tell, reveal, link, entry, set, modifier, alarm, defender, tick, objective, end, to, at, by, text } =
    effect as Required<HeistEffect>;
  const nameOf = (id: string): string => namesIn(scenario).get(id) ?? id;
  const where = at ? ` at ${nameOf(at)}` : '';
  switch (kindOf(effect)) {
    case 'tell': {
      const listener = slug(to ?? 'all');
      return `Tell ${Object.hasOwn(LISTENERS, listener) ? LISTENERS[listener] : nameOf(listener)}: “${tell}”`;
    }
    case 'reveal':
      return `Reveal ${nameOf(reveal)}`;
    case 'link':
      return `Link ${listed(link.map(nameOf))}`;
    case 'entry':
      return `Let the hackers connect to ${nameOf(entry)}`;
    case 'set':
      return `Set ${nameOf(set)} to ${to}`;
    case 'modifier':
      return `Give ${modifier.for === 'hackers' ? 'the hackers' : nameOf(modifier.for)} ${modifierText(rules, modifier)}`;
    case 'alarm':
      return `${alarm === 'up' ? 'Raise' : 'Lower'} the alarm${where}`;
    case 'defender':
      return `Bring in ${defender}${where}`;
    case 'tick':
      return `Tick “${byId(heistIn(scenario).clocks, tick).name}” by ${signed(by ?? 1)}`;
    case 'objective':
      return `Add an objective: ${objective.text ?? briefing(rules, scenario, objective)}`;
    case 'end':
      return `End the run, ${end}${text ? `: “${text}”` : ''}`;
  }
}

function modifierText({ modifiable }: RuleSet, { label, value, actions, lasts }: GrantedModifier): string {
  const rolls = actions.map((action) => byId(modifiable, action).label);
  const on = rolls.length > 0 ? ` on ${listed(rolls, 'or')}` : '';
  return `${label} ${signed(value)}${on}, ${lasts === 'once' ? 'once' : 'for the run'}`;
}
