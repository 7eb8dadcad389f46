import './turn.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { hackerAt, isCrew, type Move } from '../../model/vocabulary.js';
import { hintedAction, hintedChoice } from '../../views/hinted.js';
import type { PromptView, View } from '../../views/view.js';
import { BackupReminder } from '../backup/backup-reminder.js';
import { Downtime } from '../campaign/downtime.js';
import { type Guidance, Guide } from '../guide/guide.js';
import { guidedAction } from '../guide/guided-action.js';
import { RoundLine, undoneText } from '../heist/round-line.js';
import { RoundWait } from '../heist/round-wait.js';
import { DieFace } from '../log/die-face.js';
import { RuleLink } from '../manual/with-manual.js';
import type { Send } from '../table/use-table.js';
import { Stakes } from '../tools/stakes.js';
import { lazyComponent } from '../ui/lazy.js';
import { ActionList } from './action-list.js';
import { Choices } from './choices.js';
import { Debrief } from './debrief.js';
import { DiceEntry } from './dice-entry.js';
import { FigureEntry } from './figure-entry.js';
import { Hint } from './hint.js';

const RunReview = lazyComponent(async () => (await import('../review/run-review.js')).RunReview, 'part');

interface TurnProps {
  readonly view: View;
  readonly send: Send;
  readonly lobby?: string;
  readonly guidance?: Guidance;
  /** There is a crew, which chooses at the same time as the hackers. */
  readonly withCrew?: boolean;
}

/** Long enough that the second half of a double tap cannot land on whatever has moved under the finger. */
const SETTLING_MS = 350;

/** Whatever this seat can do now. `moment` changes whenever the run has moved on. */
export function Turn({ moment, ...props }: TurnProps & { readonly moment: string }): ReactNode {
  const frame = useRef<HTMLElement>(null);
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    frame.current?.scrollTo({ top: 0 });
    // The button that had the focus is gone, and a keyboard should carry on from here.
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => setSettled(moment), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return (
    <section ref={frame} className="turn" aria-label="What to do" tabIndex={props.withCrew ? 0 : -1}>
      <div key={moment} data-settling={settled !== moment}>
        <Contents {...props} />
      </div>
    </section>
  );
}

/** Advice that another player's move has changed has to be asked for again. */
function OwnHint({ view, send, guidance }: TurnProps): ReactNode {
  const isShownByGuide = guidance && (view.prompt ?? guidedAction(view));
  if (!view.hint || isShownByGuide) return null;
  const action = hintedAction(view);
  const reason = action && !action.objective && !action.lead ? view.heist?.part : undefined;
  return (
    <Hint key={view.hint.label} hint={view.hint} pick={action ?? hintedChoice(view)} reason={reason} send={send} />
  );
}

function Contents(props: TurnProps): ReactNode {
  const { view, send, lobby, guidance } = props;
  const { debrief, prompt, awaiting, hackers, secrets, tools } = view;
  const guide = guidance && <Guide {...guidance} />;
  if (debrief) {
    return (
      <Debrief
        debrief={debrief}
        team={hackers.length > 1}
        secrets={secrets}
        review={tools && <RunReview send={send} />}
      >
        {guide}
        <Downtime view={view} send={send} />
        {tools && !secrets && (
          <button type="button" className="button" onClick={() => send({ type: 'release' })}>
            Tell the secrets
          </button>
        )}
        {lobby && (
          <a className="button" href={lobby}>
            Back to the lobby
          </a>
        )}
        {lobby && <BackupReminder />}
      </Debrief>
    );
  }
  if (prompt) {
    const marked = guidance && hintedChoice(view)?.id;
    return (
      <>
        <Prompt prompt={prompt} marked={marked} send={send}>
          <Stakes view={view} send={send} />
          {guide}
        </Prompt>
        {view.heist?.undone && (
          <p className="muted small" role="status">
            {undoneText(view)}
          </p>
        )}
        <OwnHint {...props} />
      </>
    );
  }
  if (awaiting?.you) return <Actions {...props} />;
  if (view.heist?.crew.length) return <RoundWait view={view} heist={view.heist} />;
  const isOut = hackers.some(({ id, exit }) => exit && id === hackerAt(view.seat));
  return (
    <p className="waiting muted">
      Waiting for {awaiting?.name}…{' '}
      <span className="small">{isOut ? 'The debrief' : 'Your next turn'} will show here.</span>
    </p>
  );
}

/** The guide lifts the autopilot's pick out of the list, and says what it does. */
function Actions(props: TurnProps): ReactNode {
  const { view, send, guidance, withCrew } = props;
  const hinted = guidance ? guidedAction(view) : hintedAction(view);
  const shared = { hinted, listsClosed: isCrew(view.seat), onAct: (move: Move) => send({ type: 'act', ...move }) };
  const hint = <OwnHint {...props} />;
  const heading = withCrew ? <RoundLine view={view} send={send} /> : undefined;
  if (!guidance) return <ActionList {...shared} actions={view.actions} heading={heading} footer={hint} />;
  return (
    <>
      {heading && <div className="actions-heading">{heading}</div>}
      <Guide {...guidance}>
        {hinted && <ActionList {...shared} actions={[hinted]} />}
        {hinted && <p className="muted small">{hinted.help}</p>}
      </Guide>
      <ActionList {...shared} actions={view.actions.filter((action) => action !== hinted)} footer={hint} />
    </>
  );
}

interface PromptProps {
  readonly prompt: PromptView;
  /** The answer that the guide points at. */
  readonly marked?: string;
  readonly send: Send;
  readonly children: ReactNode;
}

function Prompt({ prompt, marked, send, children }: PromptProps): ReactNode {
  return (
    <div className="stack prompt">
      <h2>{prompt.label}</h2>
      {prompt.kind === 'dice' ? (
        <RealDice prompt={prompt} send={send} />
      ) : (
        <Choices prompt={prompt} marked={marked} send={send} />
      )}
      {children}
      <p className="muted small">
        {prompt.help} <RuleLink help={prompt.help} />
      </p>
    </div>
  );
}

const WAY_KEY = 'paydata-dice-entry';

/** A player who has once switched to entering totals keeps that way. */
function RealDice({
  prompt: { dice, figures },
  send,
}: {
  prompt: PromptView & { kind: 'dice' };
  send: Send;
}): ReactNode {
  const [way, setWay] = useState(localStorage.getItem(WAY_KEY));
  const short = figures && way === 'figures';
  const toggle = (): void => {
    localStorage.setItem(WAY_KEY, short ? 'faces' : 'figures');
    setWay(localStorage.getItem(WAY_KEY));
  };
  return (
    <>
      {short ? (
        <>
          <span className="dice">
            {dice.map((die, place) => (
              <DieFace key={place} die={die} />
            ))}
          </span>
          <FigureEntry figures={figures} onEnter={(values) => send({ type: 'roll', figures: values })} />
        </>
      ) : (
        <DiceEntry dice={dice} onEnter={(faces) => send({ type: 'roll', faces })} />
      )}
      {figures && (
        <button type="button" className="button quiet small accent" onClick={toggle}>
          {short
            ? 'Enter each face instead'
            : `Enter just the ${figures.length > 1 ? 'net symbols' : figures[0]?.label.toLowerCase()}`}
        </button>
      )}
    </>
  );
}
