const MESSAGES = {
  'bad-link': 'This link is mistyped or cut off. Copy all of it again, or ask the GM for a new one.',
  impostor:
    'Whoever answered could not prove to be the GM who made this link, so nothing of yours was sent. If this goes on, ask the GM for a new link.',
  quiet:
    'The GM’s tab is asleep, reloading or closed, or the connection has dropped. This page catches up by itself when it is back.',
  garbled: 'What came over the connection made no sense. If this goes on, try another network.',
  'old-page':
    'This page has an older release of Paydata than the GM’s, and the two cannot play together. Reload this page.',
  'old-host':
    'The GM has an older release of Paydata than this page, and the two cannot play together. Ask the GM to update.',
};

export type FailureKind = keyof typeof MESSAGES;

/** Why a page has no connection to its host. The message is for the guest, and says what to try. */
export class RemoteFailure extends Error {
  override readonly name = 'RemoteFailure';

  constructor(readonly kind: FailureKind) {
    super(MESSAGES[kind]);
  }
}
