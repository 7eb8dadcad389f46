import { renderSVG } from 'uqr';

/** As the address of an image. */
export function qrCode(link: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
}
