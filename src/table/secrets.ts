export const SECRET = /^[\w-]{22}$/;

/** 128 random bits, as 22 URL-safe characters. */
export function newSecret(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(16))));
  return base64.slice(0, 22).replaceAll('+', '-').replaceAll('/', '_');
}
