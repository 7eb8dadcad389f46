import type { Tone } from '../dice/roll.js';
import { wholeNumber } from '../model/fields.js';
import { checked } from '../model/problems.js';
import type { Referee } from '../model/referee.js';
import { evaluated } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { CampaignHacker, DowntimeTask } from './campaign-rules.js';
import type { Character } from './character.js';

// What the rule sets' downtime has in common.

export function lacks(things: readonly { readonly id: string }[], id: string): boolean {
  return things.every((thing) => thing.id !== id);
}

export function numberIn(typed: string | undefined, label: string, least: number, most: number): number {
  return checked(wholeNumber(least, most), typed, label);
}

export function dollars(amount: number): string {
  return `$${amount.toLocaleString('en-US')}`;
}

/** For many rolls whose result is told in one line. Whoever throws real dice is still asked for them. */
export function quietly(referee: Referee): Referee {
  return {
    roll: (request, roll) => referee.roll({ ...evaluated(request), unlogged: true }, roll),
    choose: (question, options) => referee.choose(question, options),
    tell: () => undefined,
  };
}

interface Track<Game extends World> {
  readonly id: string;
  /** What is healed, in the plural. */
  readonly name: string;
  damage(hacker: CampaignHacker<Game>): number;
  heal(hacker: CampaignHacker<Game>, amount: number): void;
}

/** Damage that heals as the GM says. */
export function healing<Game extends World>({
  id,
  name,
  damage,
  heal,
}: Track<Game>): DowntimeTask<CampaignHacker<Game>> {
  return {
    id: `heal-${id}`,
    label: `Heal ${name}`,
    help: 'By rest, medicine or repair, as your game has it.',
    forGm: true,
    fields: (hacker) =>
      damage(hacker) > 0 ? [{ id: 'amount', label: 'By how much', hint: `All ${damage(hacker)}` }] : undefined,
    perform(hacker, { amount: typed }, referee) {
      const amount = typed === undefined ? damage(hacker) : numberIn(typed, 'The amount', 1, damage(hacker));
      heal(hacker, amount);
      const left = damage(hacker);
      report(
        hacker,
        referee,
        `${hacker.sheet.name} has healed ${left > 0 ? `some ${name}, with ${left} to go` : `all ${name}`}.`,
        'good',
      );
    },
  };
}

/** Tells one hacker. Downtime is never simulated, so its news can be plain text. */
export function report({ sheet }: Character, referee: Referee, text: string, tone?: Tone): void {
  referee.tell({ text, tone }, [sheet.id]);
}
