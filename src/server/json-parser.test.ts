import { Encoder, PacketType } from 'socket.io-parser';
import { expect, test } from 'vitest';
import { JSON_PARSER } from './json-parser.js';

test.each([
  { type: PacketType.CONNECT, nsp: '/', data: { sid: 'abc' } },
  { type: PacketType.CONNECT_ERROR, nsp: '/other', data: { message: 'Invalid namespace' } },
  { type: PacketType.EVENT, nsp: '/', data: ['update', { text: '"−1"\n', absent: undefined }] },
  { type: PacketType.ACK, nsp: '/', id: 0, data: [{ value: 'done' }] },
  { type: PacketType.DISCONNECT, nsp: '/' },
])('a packet of type $type is written as socket.io would write it', (packet) => {
  expect(new JSON_PARSER.Encoder().encode(packet)).toEqual(new Encoder().encode(packet));
});
