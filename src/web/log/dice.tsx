import './dice.css';
import { type ReactNode, use } from 'react';
import type { RollReport } from '../../model/log.js';
import { DieFace } from './die-face.js';
import { arrivedIn, SeatLogContext } from './seat-log.js';

/** The dice of a roll, which land if it has just arrived in the seat's log. */
export function Dice({ roll }: { roll: RollReport }): ReactNode {
  const log = use(SeatLogContext);
  const lands = arrivedIn(log).some((line) => line.roll === roll);
  return (
    // The key makes them land again where one roll takes the place of another.
    <span key={lands ? log.arrivedFrom : 'still'} className="dice" data-lands={lands || undefined}>
      {roll.dice.map((thrown, place) => (
        <DieFace key={place} {...thrown} lands={lands} />
      ))}
    </span>
  );
}
