import type { ReactNode } from 'react';
import type { Block, Section, Table, Track } from '../../kit/paper.js';
import { Boxes } from './parts.js';

/** A section of more blocks would leave too big a gap if it could not run on into the next column. */
const MOST_KEPT_TOGETHER = 6;

export function Sections({ sections }: { sections: readonly Section[] }): ReactNode {
  return sections
    .filter(({ blocks }) => blocks.length > 0)
    .map(({ title, blocks }) => (
      <section key={title} className={blocks.length > MOST_KEPT_TOGETHER ? 'runs-on' : undefined}>
        <h2>{title}</h2>
        {blocks.map(shown)}
      </section>
    ));
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): ReactNode {
  return blocks.map(shown);
}

function shown(block: Block, place: number): ReactNode {
  if (block.kind === 'table') return <Numbers key={place} {...block} />;
  if (block.kind === 'track') return <MarkedTrack key={place} {...block} />;
  return (
    <p key={place}>
      <b>{block.lead}</b> {block.text}
    </p>
  );
}

function MarkedTrack({ label, count, marks = [] }: Track): ReactNode {
  const legend = marks.filter(({ text }) => text).map(({ at, text }) => `At ${at}: ${text}.`);
  return (
    <p className={legend.length > 0 ? 'tally' : 'tally short'}>
      <b>{label}</b> <Boxes count={count} marks={marks} /> <span className="legend">{legend.join(' ')}</span>
    </p>
  );
}

function Numbers({ columns, rows }: Table): ReactNode {
  return (
    <div className="numbers">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              {row.map((cell, column) => {
                const contents = typeof cell === 'object' ? <Boxes {...cell} /> : cell;
                return column === 0 ? (
                  <th key={columns[column]} scope="row">
                    {contents}
                  </th>
                ) : (
                  <td key={columns[column]}>{contents}</td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
