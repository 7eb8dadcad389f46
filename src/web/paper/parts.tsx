import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Mark } from '../../kit/paper.js';
import type { Fact, Meter } from '../../model/view-parts.js';

/** More than this would not be counted by eye, so there is a line to write on instead. */
const MOST_BOXES = 40;
const OPEN_ENDED = 15;

export function Paper({ title, kind, children }: { title: string; kind: string; children: ReactNode }): ReactNode {
  return (
    <article className="paper" data-look="plain">
      <header>
        <h1>{title}</h1>
        <p>{kind}</p>
      </header>
      {children}
    </article>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A box at a threshold has its number in it. */
export function Boxes({ count = 1, marks = [] }: { count?: number; marks?: readonly Mark[] }): ReactNode {
  if (count === 0 || count > MOST_BOXES) return <span className="blank">{count > 0 && `/ ${count}`}</span>;
  return (
    <span className="boxes">
      {range(1, count + 1).map((box) => (
        <i key={box}>{marks.some(({ at }) => at === box) && box}</i>
      ))}
    </span>
  );
}

export function Tracks({ meters }: { meters: readonly Pick<Meter, 'label' | 'value' | 'max'>[] }): ReactNode {
  return meters.map(({ label, value, max }) => (
    <p key={label} className="tally">
      <b>{label}</b> <Boxes count={max || value || OPEN_ENDED} />
    </p>
  ));
}

export function FactLine({ facts }: { facts: readonly Fact[] }): ReactNode {
  return facts.map(({ label, value }) => (
    <span key={`${label} ${value}`} className="fact">
      {label} <b>{value}</b>
    </span>
  ));
}
