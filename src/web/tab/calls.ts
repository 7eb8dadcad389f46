import type { Pipe } from '../../remote/pipe.js';
import type { Reply } from '../../table/protocol.js';
import { HOST_GONE, otherRelease } from './troubles.js';

const RELEASE: string = import.meta.env.PAYDATA_RELEASE;

interface Call {
  readonly release: string;
  readonly service: string;
  readonly name: string;
  readonly given: readonly unknown[];
}

/** The caller sends a call, and the host a reply. */
export type CallPipe = Pipe<unknown>;

/** A call whose host goes away is never sent again, since it may have been done. */
export async function callOver(pipe: CallPipe, call: Omit<Call, 'release'>): Promise<unknown> {
  try {
    pipe.send({ ...call, release: RELEASE } satisfies Call);
    const reply = ((await pipe.receive()) as Reply<unknown> | undefined) ?? { error: HOST_GONE };
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  } finally {
    pipe.close();
  }
}

export async function answerCall(
  pipe: CallPipe,
  serviceOf: (name: string) => Promise<object>,
  messageOf: (thrown: unknown) => string,
): Promise<void> {
  const call = (await pipe.receive()) as Call | undefined;
  if (!call) return;
  const { release, service, name, given } = call;
  try {
    // Another release may mean something else by the same call.
    if (release !== RELEASE) pipe.send({ error: otherRelease(release, RELEASE) });
    else {
      const calls = await serviceOf(service);
      pipe.send({ value: await Reflect.apply(Reflect.get(calls, name), calls, given) });
    }
  } catch (thrown) {
    pipe.send({ error: messageOf(thrown) });
  }
}
