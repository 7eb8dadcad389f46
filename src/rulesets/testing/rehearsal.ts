import { Random } from '../../dice/random.js';
import { review } from '../../edits/review.js';
import { autopilotOffer } from '../../kit/autopilot.js';
import { debriefOf } from '../../kit/debrief.js';
import { isOver } from '../../kit/objectives.js';
import { moveOf, openOffer, perform } from '../../kit/offers.js';
import { checked } from '../../model/problems.js';
import { crewActor } from '../../model/vocabulary.js';
import { ScriptedReferee } from '../../referees/scripted.js';
import { historyOf } from '../../run/history.js';
import { viewOf } from '../../views/seat-view.js';

/** Checks a scenario written as an object, filling in the keys that a test does not care about. */
export function scenarioFor(rules, fields) {
  const scenario = checked(
    rules.scenarioSchema,
    { format: 1, ruleset: rules.id, title: 'Test', ...fields },
    'The scenario',
  );
  const errors = review(rules, scenario).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return scenario;
}

/**
 * A run with scripted dice. Each script covers a hacker's move and all that then plays itself, up to the next
 * decision. A face or choice too few or too many fails the test.
 */
export class Rehearsal {
  /** The texts of the latest script's events, whoever their audience. */
  said = [];
  /** The same events in full. */
  events = [];
  /** The reports of the latest script's rolls. */
  rolls = [];

  constructor(rules, fields, opening = {}) {
    this.rules = rules;
    this.scenario = scenarioFor(rules, fields);
    this.state = rules.start(this.scenario);
    this.#follow(opening, () => {});
  }

  act(action, { target, words, ...script } = {}) {
    if (isOver(this)) throw new Error('The run is over.');
    return this.#follow(script, (referee) =>
      perform(openOffer(this.rules.actions, this, this.actor, { action, target }), referee, words),
    );
  }

  /** The move that the autopilot would make. */
  advice(hacker = this.actor) {
    return moveOf(autopilotOffer(this.rules, this, hacker));
  }

  get actor() {
    return this.rules.next(this).actor;
  }

  /** The first hacker's state, which a test may change to set its scene. */
  get hacker() {
    return this.state.hackers[0];
  }

  get debrief() {
    return isOver(this) ? debriefOf(this.rules, this) : undefined;
  }

  view(seat = `hacker:${this.hacker.id}`) {
    const history = historyOf(this.scenario, [{ state: this.state, told: [], decided: false }]);
    const { rules, scenario } = this;
    const seated = scenario.crew?.map(({ id }) => crewActor(id));
    return viewOf({ rules, scenario, history, random: Random.seeded('').state, realDice: [], seated }, seat);
  }

  /** An entry of the list that the acting hacker sees. */
  offered(action, target = undefined) {
    return this.view(`hacker:${this.actor}`).actions.find(
      ({ move }) => move.action === action && move.target === target,
    );
  }

  /** The modifiers on one of the latest script's rolls, by name. */
  modifiers(place = 0) {
    return Object.fromEntries(this.rolls[place].modifiers.map(({ label, value }) => [label, value]));
  }

  #follow(script, decision) {
    const referee = new ScriptedReferee(script);
    decision(referee);
    while (!isOver(this)) {
      const { actor, move } = this.rules.next(this);
      if (!move) break;
      perform(openOffer(this.rules.actions, this, actor, move), referee);
    }
    referee.finish();
    this.rules.stateSchema.parse(this.state);
    this.events = referee.events;
    this.said = referee.events.map(({ text }) => text);
    this.rolls = referee.rolls;
    return this;
  }
}
