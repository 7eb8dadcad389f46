import type { Seat } from '../../model/vocabulary.js';
import type { Invite } from '../../table/protocol.js';
import type { View } from '../../views/view.js';

/** The table as the GM's seat knows it. It says whose turn it is, and none of it is shown to a player. */
export interface GmTable {
  readonly view: View;
  readonly invites: readonly Invite[];
}

/** The hackers, and the crew members whom the autopilot does not play. */
export function playersAt({ view, invites }: GmTable): Invite[] {
  const isAutopilot = (seat: Seat): boolean =>
    view.heist?.crew.some((member) => member.seat === seat && !member.seated) ?? false;
  return invites.filter(({ seat }) => seat !== 'crew' && !isAutopilot(seat));
}

/** Who has to choose: first whom the run cannot go on without, and then those who have no standing order. */
export function dueSeats({ view: { tools, heist, campaign }, invites }: GmTable): Seat[] {
  const [first, ...others] = tools?.due ?? [];
  // That the GM has dice to throw between runs would tell the players that something is still at stake.
  if (!first || (campaign && first === 'gm')) return [];
  const hasOrder = (seat: Seat): boolean =>
    heist?.crew.some((member) => member.seat === seat && member.status === 'busy') ||
    invites.some((invite) => invite.seat === seat && heist?.standingBy?.includes(invite.name));
  return [first, ...others.filter((seat) => !hasOrder(seat))];
}

/** The first player who has to choose, or failing that any. */
export function firstPlayer(table: GmTable): Seat {
  return dueSeats(table).find((seat) => seat !== 'gm') ?? playersAt(table)[0]?.seat ?? 'gm';
}

export function nameAt({ invites }: GmTable, seat: Seat): string {
  return invites.find((invite) => invite.seat === seat)?.name ?? 'the GM';
}
