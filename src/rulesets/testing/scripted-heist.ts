import { holds } from '../../heist/conditions.js';
import { effectSchema } from '../../kit/heist-fields.js';
import { copy } from '../../model/copy.js';
import { bringAbout } from '../../model/heist-state.js';
import { playersIn } from '../../model/players.js';
import { isCrew } from '../../model/vocabulary.js';
import { hint } from '../../run/autoplay.js';
import { logOf } from '../../run/history.js';
import { play } from '../../run/playing.js';
import { awaited, withEntry, worldOf } from '../../run/run.js';
import { playOn, startRun } from '../../run/step.js';
import { viewOf } from '../../views/seat-view.js';
import { scenarioFor } from './rehearsal.js';

/**
 * A heist at a table where every seat is taken, and the players and the GM throw real dice. Each script covers a move
 * and all that then plays itself. A face too few or too many fails the test.
 */
export class ScriptedHeist {
  #since = 0;

  constructor(rules, fields) {
    const scenario = scenarioFor(rules, fields);
    const players = playersIn(scenario).map(({ actor }) => actor);
    this.run = { ...startRun(rules, scenario, 'test', players, players.filter(isCrew)), switches: ['dice'] };
  }

  act(actor, action, target = undefined, ...faces) {
    return this.#follow(faces.flat(), (run) => play(run, { type: 'act', actor, action, target }));
  }

  /** As a task or a beat would bring them about. */
  happen(...effects) {
    const schema = effectSchema(this.run.rules.objectiveKinds.map(({ id }) => id));
    const state = copy(this.state);
    bringAbout(
      state,
      effects.map((effect) => schema.parse(effect)),
    );
    return this.#follow([], (run) => playOn(withEntry(run, { state, told: [], decided: true })));
  }

  get state() {
    return this.run.history.entry.state;
  }

  get awaited() {
    return awaited(this.run);
  }

  holds(condition) {
    return holds(this.run.rules, worldOf(this.run), condition);
  }

  /** The move that the autopilot would make. */
  advice(actor) {
    const { action, target } = hint(this.run, actor);
    return target ? `${action} ${target}` : action;
  }

  view(actor) {
    return viewOf(this.run, seatFor(actor));
  }

  offered(actor, action) {
    return this.view(actor).actions.filter(({ move }) => move.action === action);
  }

  /** The lines of the latest script that this actor hears. */
  said(actor = 'gm') {
    return this.#lines(actor).map(({ text }) => text);
  }

  /** The reports of the latest script's rolls. */
  get rolls() {
    return this.#lines('gm').flatMap(({ roll }) => roll ?? []);
  }

  /** The modifiers on one of them, by name. */
  modifiers(place = 0) {
    return Object.fromEntries(this.rolls[place].modifiers.map(({ label, value }) => [label, value]));
  }

  #lines(actor) {
    return logOf(this.run.history, seatFor(actor), this.#since);
  }

  #follow(faces, decision) {
    this.#since = this.run.history.length;
    this.run = decision(this.run);
    while (this.run.history.entry.paused) {
      const { dice, ask, question } = this.run.history.entry.paused.prompt;
      if (question) throw new Error(`Nothing answers "${question.label}".`);
      if (faces.length < dice.length) throw new Error(`Too few faces for the roll "${ask.label}".`);
      this.run = play(this.run, { type: 'roll', faces: faces.splice(0, dice.length) });
    }
    if (faces.length > 0) throw new Error(`Nothing rolled the faces ${faces.join(' ')}.`);
    this.run.rules.stateSchema.parse(this.state);
    return this;
  }
}

function seatFor(actor) {
  return actor === 'gm' || isCrew(actor) ? actor : `hacker:${actor}`;
}
