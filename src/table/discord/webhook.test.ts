import { expect, test } from 'vitest';
import { ADDRESS, TOKEN } from './testing/mock-discord.js';
import { webhookAt } from './webhook.js';

test.each([
  ADDRESS,
  `  ${ADDRESS}/ \r\n`,
  `<${ADDRESS}?wait=true>\u200b`,
  `https://discordapp.com/api/webhooks/42/${TOKEN}`,
  `https://ptb.discord.com/api/v10/webhooks/42/\n${TOKEN}`,
  `HTTPS://Canary.Discord.com/api/webhooks/42/${TOKEN}`,
  `discord.com/api/webhooks/42/${TOKEN}`,
])('%j is a webhook', (pasted) => {
  expect(webhookAt(pasted)).toEqual({ id: '42', token: TOKEN });
});

test('of a query, only the thread is kept', () => {
  expect(webhookAt(`${ADDRESS}?wait=false&thread_id=77&a=b`)).toEqual({ id: '42', token: TOKEN, thread: '77' });
});

test.each([
  '',
  'https://discord.com/channels/1/2',
  'https://discord.com/api/webhooks/42',
  `https://discord.com.invalid/api/webhooks/42/${TOKEN}`,
  `https://discord.com@other.invalid/api/webhooks/42/${TOKEN}`,
  `https://other.invalid/discord.com/api/webhooks/42/${TOKEN}`,
  `https://discord.com:8443/api/webhooks/42/${TOKEN}`,
  `${ADDRESS}/../../users`,
  `${ADDRESS}%2f..`,
  `${ADDRESS}?thread_id=general`,
])('%j is refused, in words that do not repeat it', (pasted) => {
  const refusal = { name: 'InputError', message: expect.not.stringContaining(TOKEN) };
  expect(() => webhookAt(pasted)).toThrow(expect.objectContaining(refusal));
});
