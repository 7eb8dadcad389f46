import { compact, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { checkText, heistRulesOf } from '../../heist/member.js';
import { conditionText, effectText } from '../../heist/wording.js';
import { briefing } from '../../kit/briefing.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { type HeistEffect, heistIn, type Place, type Task } from '../../model/heist.js';
import { namesIn } from '../../model/names.js';
import type { Scenario } from '../../model/scenario.js';
import { byId } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import type { HeistView } from '../../views/heist-view.js';
import { PlaceSketch } from '../heist/place-plan.js';
import { placesIn } from '../heist/plan-places.js';
import { Boxes, FactLine, Part } from './parts.js';

// The parts that take a view show what that seat knows. Those that take the scenario are for the GM only.

/** In pixels: the width of a page within its margins. */
const PLAN_WIDTH = 700;

interface Seen {
  readonly heist: HeistView;
}

interface Written {
  readonly rules: RuleSet;
  readonly scenario: Scenario;
}

export function Plan({ heist }: Seen): ReactNode {
  if (heist.places.length === 0) return null;
  return (
    <Part title="The plan">
      <div className="paper-plan">
        <PlaceSketch places={placesIn(heist, 'crew')} width={PLAN_WIDTH} />
      </div>
    </Part>
  );
}

export function Crew({ heist: { crew } }: Seen): ReactNode {
  return (
    <List title="The crew">
      {crew.map(({ id, name, skills }) => (
        <p key={id}>
          <b>{name}.</b> <FactLine facts={skills} />
        </p>
      ))}
    </List>
  );
}

/** With the scenario, which is the GM's, it also says when each ticks. */
export function Clocks({ heist: { clocks }, scenario }: Seen & { readonly scenario?: Scenario }): ReactNode {
  const proviso = (id: string): string | undefined => {
    const needs = scenario && byId(heistIn(scenario).clocks, id).needs;
    return needs && `One a round while ${conditionText(scenario, needs)}.`;
  };
  return (
    <List title="Clocks">
      {clocks.map(({ id, name, segments, ticksByRound, undiscovered }) => (
        <p key={id} className="tally">
          <b>{name}</b> <Boxes count={segments} />{' '}
          <i>{compact([proviso(id) ?? (ticksByRound && 'One a round.'), undiscovered && 'Secret.']).join(' ')}</i>
        </p>
      ))}
    </List>
  );
}

export function KnownTasks({ heist: { tasks } }: Seen): ReactNode {
  return (
    <List title="Tasks">
      {tasks.map(({ id, name, by, description }) => (
        <p key={id}>
          <Boxes /> <b>{name}.</b> {by === 'hacker' && 'For a hacker.'} <i>{description}</i>
        </p>
      ))}
    </List>
  );
}

export function Places({ scenario }: Pick<Written, 'scenario'>): ReactNode {
  const { places } = heistIn(scenario);
  return (
    <List title="Places">
      {places.map((place) => (
        <p key={place.id}>
          <b>{place.name}.</b> <i>{place.description}</i> {placeRules(scenario, place)}
        </p>
      ))}
    </List>
  );
}

function placeRules(scenario: Scenario, { barredBy, watchedBy, difficulty, secret }: Place): string {
  const names = namesIn(scenario);
  const byHand = difficulty === 'impossible' ? 'not by hand' : difficulty.replace('-', ' ');
  return compact([
    secret && 'Secret.',
    barredBy && `Barred by ${names.get(barredBy)} (${byHand}).`,
    watchedBy && `Watched by ${names.get(watchedBy)}.`,
  ]).join(' ');
}

export function Tasks({ rules, scenario }: Written): ReactNode {
  return (
    <List title="Tasks">
      {heistIn(scenario).tasks.map((task) => (
        <p key={task.id}>
          <Boxes /> <b>{task.name}</b> ({termsOf(rules, scenario, task)}). <i>{task.description}</i>{' '}
          {task.needs && `Only when ${conditionText(scenario, task.needs)}.`}
          <Effects lead="Success" effects={task.success} rules={rules} scenario={scenario} />
          <Effects lead="Failure" effects={task.failure} rules={rules} scenario={scenario} />
        </p>
      ))}
    </List>
  );
}

function termsOf(rules: RuleSet, scenario: Scenario, task: Task): string {
  const { by, at, skill, rounds } = task;
  return compact([
    by === 'hacker' && 'a hacker',
    at ? namesIn(scenario).get(at) : 'anywhere',
    skill ? checkText(heistRulesOf(rules), { ...task, skill }) : 'no roll',
    rounds > 1 && counted(rounds, 'round'),
  ]).join(' · ');
}

export function Beats({ rules, scenario }: Written): ReactNode {
  return (
    <List title="Beats">
      {heistIn(scenario).beats.map(({ id, name, when, then, repeat }) => (
        <p key={id}>
          <Boxes /> <b>{name}.</b>
          <Effects
            lead={when ? `${repeat ? 'Whenever' : 'When'} ${conditionText(scenario, when)}` : 'When you like'}
            effects={then}
            rules={rules}
            scenario={scenario}
          />
        </p>
      ))}
    </List>
  );
}

/** The objectives, and the ways to them, that count only while something else holds. */
export function Provisos({ rules, scenario }: Written): ReactNode {
  const provisos = scenario.objectives
    .flatMap((objective) => [objective, ...(objective.any ?? [])])
    .flatMap((goal) =>
      goal.needs
        ? [`${goal.text ?? briefing(rules, scenario, goal)}: only when ${conditionText(scenario, goal.needs)}.`]
        : [],
    );
  return (
    <List title="When objectives count">
      {uniq(provisos).map((proviso) => (
        <p key={proviso}>{proviso}</p>
      ))}
    </List>
  );
}

function Effects({
  lead,
  effects,
  rules,
  scenario,
}: Written & { lead: string; effects: readonly HeistEffect[] }): ReactNode {
  if (effects.length === 0) return null;
  const sentences = effects.map((effect) => effectText(rules, scenario, effect).replace(/(?<![.!?]”+)$/, '.'));
  return (
    <span className="effects">
      <u>{lead}:</u> {sentences.join(' ')}
    </span>
  );
}

/** It may run on into the next column, and is left out when it is empty. */
function List({ title, children }: { title: string; children: readonly ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="runs-on">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
