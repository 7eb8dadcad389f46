import { type Modifier, nonZero } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { tell } from '../../kit/character.js';
import { standing } from '../../kit/standing-modifiers.js';
import { monthsBetween } from '../../model/dates.js';
import type { Referee, Side } from '../../model/referee.js';
import { evaluated } from '../../model/referee.js';
import { type Audience, GM_ONLY } from '../../model/vocabulary.js';
import { armedWith, type Fighter, intruder } from './fighter.js';
import { quickContest } from './results.js';
import { type Kind, obsolescence, type Program } from './software.js';
import type { Runner } from './state.js';
import { type Level, type Success, successRoll } from './success-roll.js';

const WORST_SHOCK = 4;

/** The id by which a standing modifier names a hacker's rolls against attacks. */
export const DEFEND = 'defend';

interface Terms {
  readonly rule: Rule;
  readonly foe: Fighter;
  /** The kinds of program that the hacker and the foe use. */
  readonly software: readonly [Kind, Kind];
  /** An attack is the foe's doing. A trace is too, but is read from the hacker's side. */
  readonly started?: 'by-attack' | 'by-trace';
  /** On the actor's roll. */
  readonly modifiers?: readonly Modifier[];
  readonly behindTheScreen?: boolean;
}

/** A Quick Contest between a hacker and one defender. Its odds and its throw come from the rolls built here. */
export class Contest {
  /** It rests on numbers that the hacker does not know. */
  readonly secret: boolean;
  readonly #hacker: Side<Success>;
  readonly #foe: Side<Success>;
  /** Set when one program is too old to compete, and nothing is rolled. */
  readonly #walkover?: { readonly outdated: Fighter; readonly program: Program };

  constructor(
    private readonly runner: Runner,
    private readonly terms: Terms,
  ) {
    const { scenario, sheet } = runner;
    const { rule, foe, software, started, modifiers = [], behindTheScreen } = terms;
    const hacker = intruder(runner);
    const [mine, theirs] = [armedWith(scenario, hacker, software[0]), armedWith(scenario, foe, software[1])];
    this.secret = Boolean(foe.system?.secret);

    const released = (program: Program): string => program.released ?? scenario.date;
    const gap = mine.program && theirs.program ? monthsBetween(released(mine.program), released(theirs.program)) : 0;
    const penalty = obsolescence(Math.abs(gap), scenario.houseRules.obsolescence);
    const [outdated, program] = gap > 0 ? [hacker, mine.program] : [foe, theirs.program];
    if (penalty === 'useless' && program) this.#walkover = { outdated, program };

    const rolled = started === 'by-attack' ? DEFEND : rule.id;
    const side = (fighter: Fighter, level: Level, label: string, witnesses: Audience): Side<Success> => {
      const acts = (fighter === foe) === (started !== undefined);
      const own = [
        ...level.modifiers,
        ...(acts ? [...modifiers, { label: 'Shock', value: -Math.min(fighter.condition.shock, WORST_SHOCK) }] : []),
        ...(fighter === hacker ? standing(rolled, sheet) : []),
      ];
      const all = [
        ...own,
        { label: 'Older software', value: fighter === outdated && penalty !== 'useless' ? penalty : 0 },
        ...(fighter === hacker ? standing(rolled, foe.system) : []),
      ];
      return {
        ask: {
          actor: fighter.id,
          label: `${fighter.name} · ${label}`,
          help: rule.help,
          witnesses,
          veiled: this.secret,
          unveiled: nonZero(own),
        },
        roll: successRoll(
          { name: level.name, level: level.level, modifiers: all },
          acts && started !== 'by-trace' ? 'actor' : 'opponent',
        ),
      };
    };
    const seen = behindTheScreen ? GM_ONLY : [sheet.id];
    const aimed = `${rule.label}${software[0] === 'intrusion' ? '' : ' on'} ${foe.name}`;
    this.#hacker = side(hacker, mine, started ? `Resist ${rule.label}` : aimed, seen);
    this.#foe = side(foe, theirs, started ? rule.label : 'Resist', this.secret ? GM_ONLY : seen);
  }

  /** The result from the actor's side. It changes no state, so it also gives the odds. */
  roll(referee: Referee): Success {
    const foeLeads = this.terms.started === 'by-attack';
    if (this.#walkover) return { margin: (this.#walkover.outdated === this.terms.foe) === foeLeads ? -5 : 5 };
    const [actor, opponent] = foeLeads ? [this.#foe, this.#hacker] : [this.#hacker, this.#foe];
    return quickContest(referee, actor, opponent, (result) => result);
  }

  make(referee: Referee): Success {
    const { runner, terms } = this;
    const result = this.roll(referee);
    if (this.#walkover) {
      const { outdated, program } = this.#walkover;
      const text = `${outdated.name}'s ${program.name} is over nine months out of date, and loses with no roll.`;
      tell(runner, referee, text, outdated === terms.foe ? 'good' : 'bad');
      return result;
    }
    const winner = result.margin > 0 === (terms.started === 'by-attack') ? terms.foe : runner.sheet;
    const text = result.margin === 0 ? 'The contest is a tie.' : `${winner.name} wins by ${Math.abs(result.margin)}.`;
    referee.tell({ text }, evaluated(this.#foe.ask).witnesses);
    return result;
  }
}
