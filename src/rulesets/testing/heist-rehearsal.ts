import { actionsFor } from '../../heist/actions/index.js';
import { plannedOffer } from '../../heist/autopilot/index.js';
import { holds } from '../../heist/conditions.js';
import { settle } from '../../heist/settling.js';
import { nextTurn } from '../../heist/turns.js';
import { effectSchema } from '../../kit/heist-fields.js';
import { spendHelps, withHelps } from '../../kit/helps.js';
import { isOver } from '../../kit/objectives.js';
import { moveOf, openOffer, perform } from '../../kit/offers.js';
import { bringAbout } from '../../model/heist-state.js';
import { evaluated } from '../../model/referee.js';
import { isCrew } from '../../model/vocabulary.js';
import { ScriptedReferee } from '../../referees/scripted.js';
import { Rehearsal } from './rehearsal.js';

/** A rehearsal with a crew, who wait in any round in which a test gives them nothing to do. */
export class HeistRehearsal extends Rehearsal {
  #stage;

  constructor(rules, fields) {
    super(rules, { crew: [{ name: 'Rook' }, { name: 'Wren' }], ...fields });
    this.#stage = { scenario: this.scenario, state: this.state };
    this.bring();
  }

  act(action, { target, ...script } = {}) {
    return this.#follow(script, (referee) => this.#step(referee, this.actor, { action, target }));
  }

  /** A crew member's move, written as "action target". */
  crew(member, move, faces = []) {
    const [action, target] = move.split(' ');
    return this.#follow({ faces }, (referee) => this.#step(referee, `crew:${member}`, { action, target }));
  }

  /** Effects, as a scenario writes them. */
  bring(...effects) {
    const schema = effectSchema(this.rules.objectiveKinds.map(({ id }) => id));
    bringAbout(this.state, schema.array().parse(effects));
    return this.#follow({}, (referee) => settle(this.rules, this.#stage, referee));
  }

  holds(condition) {
    return holds(this.rules, this, condition);
  }

  advice(hacker = this.actor) {
    return moveOf(plannedOffer(this.rules, this.#stage, hacker));
  }

  /** The crew member's list, with each entry under "action target". */
  offeredTo(member) {
    const { actions } = this.view(`crew:${member}`);
    return Object.fromEntries(actions.map((offer) => [Object.values(offer.move).join(' '), offer]));
  }

  view(seat = undefined) {
    const { rules, hacker } = this;
    return super.view.call({ rules, hacker, ...this.#stage }, seat);
  }

  #step(referee, actor, move) {
    const world = withHelps(this.#stage);
    perform(openOffer(actionsFor(this.rules, world, actor), world, actor, move), referee);
    spendHelps(this.state, referee.made.splice(0));
    settle(this.rules, this.#stage, referee);
  }

  #follow(script, decision) {
    const referee = new RecordingReferee(script);
    decision(referee);
    while (!isOver(this.#stage)) {
      const { actor, move } = nextTurn(this.rules, this.#stage);
      if (!move && !isCrew(actor)) break;
      this.#step(referee, actor, move ?? { action: 'wait' });
    }
    referee.finish();
    this.rules.stateSchema.parse(this.state);
    this.scenario = withHelps(this.#stage).scenario;
    this.said = referee.events.map(({ text }) => text);
    this.rolls = referee.rolls;
    return this;
  }
}

class RecordingReferee extends ScriptedReferee {
  made = [];

  roll(request, roll) {
    this.made.push({ request: evaluated(request), modifiers: roll.modifiers });
    return super.roll(request, roll);
  }
}
