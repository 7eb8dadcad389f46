import { renderSVG } from 'uqr';

/** As the address of an image. */
export function qrCode(link: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
}

/** Whether a link is so long that its code has to be drawn larger, for a phone to scan it. */
export function isFine(link: string): boolean {
  return link.length > 200;
}
