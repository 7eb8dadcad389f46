import { encode, renderSVG } from 'uqr';

const OPTIONS = { border: 3 };

/** As the address of an image. */
export function qrCode(link: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, OPTIONS))}`;
}

/** How many squares wide the link's code is, with its border. */
export function squaresAcross(link: string): number {
  return encode(link, OPTIONS).size;
}
