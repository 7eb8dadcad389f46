import { type ReactNode, useMemo } from 'react';
import { qrCode, squaresAcross } from './qr-code.js';

/** About three pixels. A camera needs squares of a certain size, so a longer link gets a larger code. */
const SQUARE_EM = 0.21;

export function LinkCode({ link, label, className }: { link: string; label: string; className?: string }): ReactNode {
  const { src, width } = useMemo(() => ({ src: qrCode(link), width: `${squaresAcross(link) * SQUARE_EM}em` }), [link]);
  return <img className={className} style={{ width }} src={src} alt={label} />;
}
