import { Cctv, DoorOpen, Play, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed, titled } from '../../model/words.js';
import type { LibraryCard, ScenarioCard } from '../../table/protocol.js';
import { hued } from '../ui/theme.js';
import { castable, namesIn } from './cast.js';
import { AbsentHackers } from './hacker-picks.js';
import type { QuickJob } from './quick-job-sheet.js';

interface ShelvesProps {
  readonly scenarios: readonly ScenarioCard[];
  readonly library: readonly LibraryCard[];
  readonly onPick: (name: string) => void;
  readonly onCast: (card: ScenarioCard) => void;
  readonly onForecast: (card: ScenarioCard) => void;
  readonly onCopy: (card: ScenarioCard) => void;
  readonly onConvert: (card: ScenarioCard) => void;
  readonly onPrint: (name: string) => void;
  readonly onQuickJob: (job: QuickJob) => void;
}

const QUICK_JOBS = [
  ['door', DoorOpen],
  ['camera', Cctv],
] as const;

/** The shipped scenarios, one shelf to a rule set. */
export function Shelves(props: ShelvesProps): ReactNode {
  const { scenarios, library, onPick, onCast, onForecast, onCopy, onConvert, onPrint, onQuickJob } = props;
  const rulesets = new Map(scenarios.map(({ ruleset }) => [ruleset.id, ruleset]));
  return [...rulesets.values()].map(({ id, name, hue, look }) => (
    <section key={id} className="stack hued" style={hued(hue)} data-look={look}>
      <div className="section-top">
        <h2 className="eyebrow accent">{name}</h2>
        {QUICK_JOBS.map(([device, Icon]) => (
          <button
            key={device}
            type="button"
            className="button quiet small"
            aria-label={`Just a ${device}, in ${name}`}
            onClick={() => onQuickJob({ ruleset: id, device })}
          >
            <Icon className="icon" /> Just a {device}
          </button>
        ))}
      </div>
      <ul className="shelf">
        {scenarios
          .filter(({ ruleset }) => ruleset.id === id)
          .map((card) => (
            <Card
              key={card.name}
              card={card}
              library={library}
              onCast={() => onCast(card)}
              onPick={() => onPick(card.name)}
              onForecast={() => onForecast(card)}
              onCopy={() => onCopy(card)}
              onConvert={() => onConvert(card)}
              onPrint={() => onPrint(card.name)}
            />
          ))}
      </ul>
    </section>
  ));
}

interface CardProps {
  readonly card: ScenarioCard;
  readonly library: readonly LibraryCard[];
  onPick(): void;
  onCast(): void;
  onForecast(): void;
  onCopy(): void;
  onConvert(): void;
  onPrint(): void;
}

function Card({ card, library, onPick, onCast, onForecast, onCopy, onConvert, onPrint }: CardProps): ReactNode {
  const { title, hook, difficulty, crew } = card;
  const job = castable(card);
  const hackers = namesIn(library, job);
  return (
    <li className="scenario">
      <div className="scenario-line">
        <h3>{title}</h3>
        {difficulty && <span className="chip muted">{titled(difficulty)}</span>}
      </div>
      <p className="muted small">{hook}</p>
      <div className="scenario-line">
        <p className="small">
          {crew > 0 ? (
            <>
              <strong className="accent">Heist</strong> for {listed([...hackers, `a crew of ${crew}`])}
            </>
          ) : (
            `With ${listed(hackers)}`
          )}
          <AbsentHackers job={job} library={library} />
        </p>
        <button
          type="button"
          className="button quiet small accent"
          aria-label={`Pick hackers for ${title}`}
          onClick={onCast}
        >
          <UserRound className="icon" /> Pick
        </button>
      </div>
      <button type="button" className="button" aria-label={`Play ${title}`} onClick={onPick}>
        <Play className="icon accent" /> Play
      </button>
      <div className="scenario-tools">
        <Tool word="Forecast" label={`Forecast ${title}`} onClick={onForecast} />
        <Tool word="Edit" label={`Edit a copy of ${title}`} onClick={onCopy} />
        <Tool word="Convert" label={`Convert ${title} to another game`} onClick={onConvert} />
        <Tool word="Print" label={`Print ${title}`} onClick={onPrint} />
      </div>
    </li>
  );
}

function Tool({ word, label, onClick }: { word: string; label: string; onClick(): void }): ReactNode {
  return (
    <button
      type="button"
      className="button quiet small muted scenario-tool"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {word}
    </button>
  );
}
