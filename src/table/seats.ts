import { playersIn } from '../model/players.js';
import type { Scenario } from '../model/scenario.js';
import { type Seat, seatOf } from '../model/vocabulary.js';

export function playerSeats(scenario: Scenario): { seat: Seat; name: string }[] {
  const players = playersIn(scenario).map(({ actor, name }) => ({ seat: seatOf(actor), name }));
  return [...players, { seat: 'crew', name: 'The crew' }];
}

export function seatsOf(scenario: Scenario): Seat[] {
  return ['gm', ...playerSeats(scenario).map(({ seat }) => seat)];
}
