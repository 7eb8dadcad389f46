import type { Scenario } from '../model/scenario.js';
import { type Seat, seatOf } from '../model/vocabulary.js';

export function playerSeats({ hackers }: Scenario): { seat: Seat; name: string }[] {
  return [...hackers.map(({ id, name }) => ({ seat: seatOf(id), name })), { seat: 'crew', name: 'The crew' }];
}

export function seatsOf(scenario: Scenario): Seat[] {
  return ['gm', ...playerSeats(scenario).map(({ seat }) => seat)];
}
