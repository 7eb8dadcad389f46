import type { ReactNode } from 'react';
import type { Face } from '../../dice/die.js';
import { type Glyph, type SymbolDie, symbolsOn } from '../../dice/symbols.js';
import { OUTLINES } from './outlines.js';

/** Each is drawn about the origin, in a box of 20. A bad one is its good one broken or upended. */
const GLYPHS: Record<Glyph, string> = {
  spark: 'M0-10 2.8-2.8 10 0 2.8 2.8 0 10-2.8 2.8-10 0-2.8-2.8z',
  rise: 'M0-8 9 2v6L0-1-9 8V2z',
  crown: 'M-10-6-5 0 0-9 5 0 10-6 8 8H-8z',
  cross: 'M-5-8 0-3 5-8 8-5 3 0 8 5 5 8 0 3-5 8-8 5-3 0-8-5z',
  fall: 'M0 8 9-2v-6L0 1-9-8v6z',
  void: 'M0-10A10 10 0 1 0 .01-10zM-5-3h10L0 6z',
};

/** Good dice have dark marks and bad dice light ones, so that color is not all that tells them apart. */
export function SymbolFace({ die, face }: { die: SymbolDie; face?: Face }): ReactNode {
  const symbols = face === undefined ? [] : symbolsOn(die, String(face));
  const names = symbols.map(({ name }) => name).join(', ') || 'blank';
  const good = Object.values(die.legend).some(({ glyph }) => glyph === 'spark');
  const [scale, step] = symbols.length > 1 ? [0.62, 13] : [0.9, 0];
  return (
    <svg
      className="die symbols"
      viewBox="0 0 40 40"
      role="img"
      aria-label={face === undefined ? die.label : `${die.label}: ${names}`}
    >
      <title>{face === undefined ? die.label : `${die.label}: ${names}`}</title>
      <path d={OUTLINES.get(die.faces.length)} fill={die.color} />
      {symbols.map(({ glyph }, place) => (
        <path
          key={place}
          d={GLYPHS[glyph]}
          fill={good ? '#10151c' : '#ffffff'}
          fillRule="evenodd"
          transform={`translate(${20 + step * (place - (symbols.length - 1) / 2)} 20.5) scale(${scale})`}
        />
      ))}
    </svg>
  );
}
