import { InputError } from '../../dice/input-error.js';

/** All that is kept of a pasted address. No part can hold a host or a path, so none can aim a request elsewhere. */
export interface Webhook {
  readonly id: string;
  /** Whoever has it can post to the channel. */
  readonly token: string;
  readonly thread?: string;
}

const ADDRESS =
  /^(?:https?:\/\/)?(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(\d{1,20})\/([\w-]{1,200})\/?(\?[^#]*)?$/i;

/** A refusal never repeats what was pasted, since a near miss holds the token. */
export function webhookAt(pasted: string): Webhook {
  // Chats and mail wrap a long address, put it in angle brackets, and add characters that have no width.
  const [, id, token, query] = pasted.replace(/[\s\p{Cf}<>]/gu, '').match(ADDRESS) ?? [];
  if (!id || !token)
    throw new InputError(
      'That is not the address of a Discord webhook. Press Copy Webhook URL in Discord, and paste it here.',
    );
  const thread = new URLSearchParams(query).get('thread_id') ?? undefined;
  if (thread !== undefined && !/^\d{1,20}$/.test(thread))
    throw new InputError('After thread_id= comes the ID of a thread, which is all digits.');
  return { id, token, thread };
}
