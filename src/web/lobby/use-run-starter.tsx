import { type ReactNode, useRef, useState } from 'react';
import type { NextRun } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { MendOffer } from '../editor/mend-offer.js';
import { tableLink, useTicket } from '../links.js';
import { FailureSheet, Findings } from '../ui/failure-sheet.js';
import { Confirm } from '../ui/sheet.js';

export interface RunStarter {
  /** Opens a new table, or begins this one's next run, once the GM has accepted any warnings. */
  start(wanted: NextRun, onOpen?: (table: string) => void): Promise<void>;
  play(text: string): Promise<void>;
  fail(thrown: Error): void;
  /** Whatever the GM has to be told or asked. */
  readonly dialogs: ReactNode;
}

export function useRunStarter(table?: string): RunStarter {
  const gm = useGm();
  const { secret } = useTicket();
  const [failure, setFailure] = useState<{ readonly message: string; readonly wanted?: NextRun }>();
  const [warned, setWarned] = useState<{ readonly startAnyway: () => void; readonly warnings: readonly string[] }>();
  const starting = useRef(false);
  const fail = ({ message }: Error): void => setFailure({ message });

  const start = async (wanted: NextRun, onOpen?: (table: string) => void): Promise<void> => {
    if (starting.current) return;
    starting.current = true;
    const reply = await gm.startRun(wanted, table).catch(({ message }: Error) => setFailure({ message, wanted }));
    starting.current = false;
    if (!reply) return;
    if ('warnings' in reply)
      return setWarned({
        startAnyway: () => start({ ...wanted, acceptWarnings: true } as NextRun, onOpen),
        warnings: reply.warnings,
      });
    onOpen?.(reply.id);
    location.hash = tableLink(secret, reply.id);
  };

  const dialogs = (
    <>
      {failure && (
        <FailureSheet failure={failure.message} onClose={() => setFailure(undefined)}>
          {failure.wanted && 'text' in failure.wanted && (
            <MendOffer {...failure.wanted} failure={failure.message} onFail={fail} />
          )}
        </FailureSheet>
      )}
      {warned && (
        <Confirm
          title="This scenario has warnings"
          verb="Play it anyway"
          onClose={() => setWarned(undefined)}
          onConfirm={warned.startAnyway}
        >
          <Findings lines={warned.warnings} />
        </Confirm>
      )}
    </>
  );
  return { start, play: (text) => start({ fileName: 'scenario', text, acceptWarnings: false }), fail, dialogs };
}
