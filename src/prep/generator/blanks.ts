/** What a site's texts may have in braces. */
export const BLANKS = ['site', 'client', 'friend', 'boss', 'opponent', 'vault', 'target'] as const;

const BLANK = /\{([^{}]*)\}/g;

export function blanksIn(text: string): string[] {
  return Array.from(text.matchAll(BLANK), ([, blank]) => blank as string);
}

/** A name such as "The Gilded Eel" loses its capital in the middle of a sentence. */
export function filled(text: string, names: Readonly<Record<string, string>>): string {
  return text.replace(BLANK, (whole, blank: string, at: number) => {
    const name = names[blank] ?? whole;
    return /[\p{L},] $/u.test(text.slice(0, at)) ? name.replace(/^The /, 'the ') : name;
  });
}
