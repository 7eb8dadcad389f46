import { Decoder, type Packet } from 'socket.io-parser';

/** Writes what socket.io's own encoder would, without first walking the whole message in search of binary data. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${JSON.stringify(data) ?? ''}`];
  }
}

/** For a server that sends nothing but JSON. Pages need no parser of their own. */
export const JSON_PARSER = { Encoder, Decoder };
