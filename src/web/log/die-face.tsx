import type { ReactNode } from 'react';
import { cardText, JOKER } from '../../dice/cards.js';
import { type Die, dieName, type Face, type NumberedDie } from '../../dice/die.js';
import { OUTLINES } from './outlines.js';
import { SymbolFace } from './symbol-face.js';

const ROUND = 'M20 2a18 18 0 1 0 .01 0z';
const CARD = 'M9 1h22q3 0 3 3v32q0 3-3 3H9q-3 0-3-3V4q0-3 3-3z';

interface DieFaceProps {
  readonly die: Die;
  /** Absent while it is still to be thrown. */
  readonly face?: Face;
  readonly dropped?: boolean;
}

export function DieFace({ die, face, dropped = false }: DieFaceProps): ReactNode {
  if (die.kind === 'symbols') return <SymbolFace die={die} face={face} />;
  const text = face === undefined ? '' : faceText(die, String(face));
  const exploded = die.kind === 'numbered' && hasExploded(die, face);
  const notes = [face ?? 'not thrown yet', ...(exploded ? ['exploded'] : []), ...(dropped ? ['not counted'] : [])];
  return (
    <svg
      className="die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={`${dieName(die)}: ${notes.join(', ')}`}
      data-dropped={dropped}
      data-exploded={exploded}
    >
      <path d={die.kind === 'card' ? CARD : (OUTLINES.get(die.sides) ?? ROUND)} />
      <text x="20" y={die.kind === 'numbered' && die.sides === 4 ? 25 : 20.5} fontSize={text.length > 2 ? 12 : 16}>
        {text}
      </text>
    </svg>
  );
}

function hasExploded({ explodes, sides }: NumberedDie, face?: Face): boolean {
  return Boolean(explodes) && Number(face) >= sides;
}

function faceText(die: Die, face: string): string {
  if (die.kind === 'numbered') return face;
  return face === JOKER ? '★' : cardText(face);
}
