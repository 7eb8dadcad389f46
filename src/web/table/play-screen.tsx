import { ClipboardList } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../model/vocabulary.js';
import { hackerAt } from '../../model/vocabulary.js';
import type { Invitations } from '../../table/protocol.js';
import { tipFor } from '../guide/tips.js';
import { useGuided } from '../guide/use-guided.js';
import { MemberSheet } from '../heist/member-sheet.js';
import { MemberStatus } from '../heist/member-status.js';
import { Stage } from '../heist/stage.js';
import { BuzzButton, SoundButton } from '../highlights/sound-button.js';
import { PlayLog } from '../log/play-log.js';
import { lazyWithRules } from '../rule-sets.js';
import { OnAutopilot } from '../seats/seat-controls.js';
import { EffectBar } from '../tools/effect-bar.js';
import { GmTools } from '../tools/gm-tools.js';
import { SpeakButton } from '../tools/speak.js';
import { Turn } from '../turn/turn.js';
import { useHeldFor, useMoment } from '../turn/use-moment.js';
import { BackLink } from '../ui/icon-button.js';
import { Sheet } from '../ui/sheet.js';
import { ThemeButton } from '../ui/theme.js';
import { Clock } from './clock.js';
import { Dossier } from './dossier.js';
import { InviteButton, RedoButton, UndoButton } from './gm-buttons.js';
import { GmMenu } from './gm-menu.js';
import { HackerSheet, Vitals } from './hacker.js';
import { Proposals } from './proposals.js';
import { Unwinnable } from './unwinnable.js';
import type { Seen, Send } from './use-table.js';
import { Whispers } from './whispers.js';

const SeatForm = lazyWithRules(async () => (await import('../sheet/seat-form.js')).SeatForm, 'sheet');

interface PlayScreenProps extends Seen {
  readonly send: Send;
  /** The GM's way back. */
  readonly lobby?: string;
  readonly invitations?: Invitations;
  readonly connections?: readonly Seat[];
  readonly buttons?: ReactNode;
}

/** The GM's screen and each player's: three columns on a laptop, and one on a phone. */
export function PlayScreen({
  send,
  lobby,
  invitations,
  connections = [],
  buttons,
  ...seen
}: PlayScreenProps): ReactNode {
  const { view, log } = seen;
  const moment = useMoment(seen);
  const [jobOpen, setJobOpen] = useState(false);
  const [sheetOf, setSheetOf] = useState<string>();
  const [formOf, setFormOf] = useState<{ readonly hacker: string; readonly fromDeclined?: boolean }>();
  const edited = view.hackers.find(({ id }) => id === formOf?.hacker);
  const isGm = view.seat === 'gm';
  const opened = view.hackers.find(({ id }) => id === sheetOf);
  const openedMember = view.heist?.crew.find(({ id }) => id === sheetOf);
  const ownMember = view.heist?.crew.find(({ seat }) => seat === view.seat);
  const withCrew = useHeldFor(moment, Boolean(view.heist?.crew.length));
  const featured = view.hackers.find(({ id, name }) =>
    isGm ? name === view.awaiting?.name : id === hackerAt(view.seat),
  );
  const required = view.objectives.filter(({ optional }) => !optional);
  const done = required.filter((objective) => objective.done).length;
  const [guided, setGuided] = useGuided(view);
  const guidance = guided ? { tip: tipFor(view, log), onDismiss: () => setGuided(false) } : undefined;

  // On a phone the dossier is a sheet, which would hide what comes of its buttons.
  const sendAndShow: Send = async (command) => {
    const isDone = await send(command);
    if (isDone) setJobOpen(false);
    return isDone;
  };
  const guide = (): void => {
    setGuided(true);
    setJobOpen(false);
  };
  const onGuide = guided ? undefined : guide;

  const dossier = <Dossier view={view} send={send} sendAndShow={sendAndShow} onOpen={setSheetOf} onGuide={onGuide} />;

  return (
    <div className={withCrew ? 'play heist' : 'play'}>
      <header className="bar">
        {lobby && <BackLink href={lobby} />}
        <div className="bar-title">
          <h1>{view.title}</h1>
          <Clock view={view} />
        </div>
        {view.tools?.canRedo && <RedoButton send={send} />}
        {isGm && <UndoButton view={view} send={send} />}
        {isGm && <SpeakButton view={view} send={send} />}
        <Whispers view={view} send={send} />
        {view.tools && <GmTools view={view} tools={view.tools} send={send} />}
        {invitations && <InviteButton invitations={invitations} connections={connections} view={view} send={send} />}
        <SoundButton className={isGm ? 'quiet wide-only' : 'quiet'} />
        <button type="button" className="button narrow-only" onClick={() => setJobOpen(true)}>
          <ClipboardList className="icon" /> <span className={isGm ? 'wide-label' : undefined}>Job</span>
          {required.length > 0 && <span className="number small">{`${done}/${required.length}`}</span>}
        </button>
        {isGm ? (
          <GmMenu view={view} send={send} invitations={invitations} buttons={buttons} onGuide={onGuide} />
        ) : (
          <ThemeButton className="quiet wide-only" />
        )}
        <Proposals view={view} send={send} onOpen={(hacker) => setFormOf({ hacker, fromDeclined: true })} />
        <OnAutopilot view={view} send={send} />
        <EffectBar view={view} send={send} />
        <Unwinnable view={view} send={send} />
      </header>
      <main>
        <div className="dossier">{dossier}</div>
        {featured && (
          <button type="button" className="status narrow-only" onClick={() => setSheetOf(featured.id)}>
            <span className="status-name">{featured.name}</span>
            <Vitals hacker={featured} isFolded />
          </button>
        )}
        {view.heist && ownMember && (
          <MemberStatus heist={view.heist} member={ownMember} onOpen={() => setSheetOf(ownMember.id)} />
        )}
        <Stage view={view} />
        <PlayLog view={view} lines={log} />
        <Turn moment={moment} view={view} send={send} lobby={lobby} guidance={guidance} withCrew={withCrew} />
      </main>
      {jobOpen && (
        <Sheet
          title="The job"
          aside={
            <>
              <BuzzButton />
              <ThemeButton />
            </>
          }
          onClose={() => setJobOpen(false)}
        >
          <div className="dossier-sheet">{dossier}</div>
        </Sheet>
      )}
      {opened && (
        <HackerSheet
          hacker={opened}
          ruleset={view.ruleset.id}
          send={send}
          onEdit={() => {
            setFormOf({ hacker: opened.id });
            setSheetOf(undefined);
            setJobOpen(false);
          }}
          onClose={() => setSheetOf(undefined)}
        />
      )}
      {openedMember && (
        <MemberSheet
          member={openedMember}
          ruleset={view.ruleset.id}
          send={send}
          onClose={() => setSheetOf(undefined)}
        />
      )}
      {edited && (
        <SeatForm
          view={view}
          hacker={edited}
          fromDeclined={formOf?.fromDeclined}
          send={send}
          onClose={() => setFormOf(undefined)}
        />
      )}
    </div>
  );
}
