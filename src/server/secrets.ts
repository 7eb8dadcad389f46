import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, as 22 URL-safe characters. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

export function sameSecret(given: string, real: string): boolean {
  const digest = (secret: string): Buffer => createHash('sha256').update(secret).digest();
  return timingSafeEqual(digest(given), digest(real));
}
