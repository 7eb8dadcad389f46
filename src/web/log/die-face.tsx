import './dice.css';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { cardText, JOKER } from '../../dice/cards.js';
import { type Die, dieName, type Face } from '../../dice/die.js';
import { OUTLINES } from './outlines.js';
import { SymbolFace } from './symbol-face.js';
import { throwsOf } from './throws.js';

const ROUND = 'M20 2a18 18 0 1 0 .01 0z';
const CARD = 'M9 1h22q3 0 3 3v32q0 3-3 3H9q-3 0-3-3V4q0-3 3-3z';
const RAYS = 'M5 5 1 1M35 5l4-4M5 35l-4 4M35 35l4 4M20-1v-4M20 41v4M-1 20h-4M41 20h4';
/** More would keep the total from its reader for too long. */
const MOST_BURSTS = 3;

interface DieFaceProps {
  readonly die: Die;
  /** Absent while it is still to be thrown. */
  readonly face?: Face;
  readonly dropped?: boolean;
  /** It has just been thrown, so an explosion is played out. */
  readonly lands?: boolean;
}

export const DieFace = memo(function DieFace({ die, face, dropped = false, lands }: DieFaceProps): ReactNode {
  if (die.kind === 'symbols') return <SymbolFace die={die} face={face} />;
  const throws = throwsOf(die, face);
  const exploded = throws.length > 0;
  const bursts = lands ? throws.slice(0, -1).slice(0, MOST_BURSTS) : [];
  const notes = [face ?? 'not thrown yet', ...(exploded ? ['exploded'] : []), ...(dropped ? ['not counted'] : [])];
  return (
    <svg
      className="die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={`${dieName(die)}: ${notes.join(', ')}`}
      data-dropped={dropped}
      data-exploded={exploded}
      style={afterBursts(bursts.length)}
    >
      <path d={die.kind === 'card' ? CARD : (OUTLINES.get(die.sides) ?? ROUND)} />
      <Figure die={die} text={face === undefined ? '' : faceText(die, String(face))} />
      {bursts.map((top, place) => (
        <g key={place} className="burst" style={afterBursts(place)}>
          <path d={RAYS} />
          <Figure die={die} text={String(top * (place + 1))} />
        </g>
      ))}
    </svg>
  );
});

function Figure({ die, text }: { die: Die; text: string }): ReactNode {
  return (
    <text x="20" y={die.kind === 'numbered' && die.sides === 4 ? 25 : 20.5} fontSize={text.length > 2 ? 13 : 18}>
      {text}
    </text>
  );
}

function afterBursts(count: number): CSSProperties {
  return { '--bursts': count } as CSSProperties;
}

function faceText(die: Die, face: string): string {
  if (die.kind === 'numbered') return face;
  return face === JOKER ? '★' : cardText(face);
}
