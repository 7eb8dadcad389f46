import './calculator.css';
import { pick, pickBy } from 'es-toolkit';
import { type ReactNode, useEffect, useState } from 'react';
import type { Game } from '../../forecast/catalog.js';
import { ManualButton, WithManual } from '../manual/with-manual.js';
import { BackLink } from '../ui/icon-button.js';
import { Notice, Opening } from '../ui/notice.js';
import { hued, ThemeButton } from '../ui/theme.js';
import { replaceAddress, useAddress } from './address.js';
import { BackgroundCalculator } from './background-calculator.js';
import { startingValues, type Values } from './form.js';
import { Menu } from './menu.js';
import { Workbench } from './workbench.js';
import type { Reply } from './worker.js';

/** Every named check and formula, outside any run. `back` is the lobby's link, for a GM who came from there. */
export function CalculatorPage({ back }: { back?: string }): ReactNode {
  const chosen = useAddress();
  // Two workers, so that a roll need not wait for slow odds.
  const [[roller, solver]] = useState(() => [new BackgroundCalculator(), new BackgroundCalculator()] as const);
  const [catalog, setCatalog] = useState<Reply<Game[]>>();
  const [leftBehind, setLeftBehind] = useState<Readonly<Record<string, Values>>>({});
  useEffect(() => {
    void roller.ask((jobs) => jobs.catalog(), setCatalog);
    return () => {
      roller.close();
      solver.close();
    };
  }, [roller, solver]);

  if (catalog?.problems)
    return (
      <Notice title="This page cannot open" onRetry={() => location.reload()}>
        {catalog.problems.join(' ')}
      </Notice>
    );
  const games = catalog?.value ?? [];
  const all = games.flatMap((game) => game.calculations.map((calculation) => ({ game, calculation })));
  const current = all.find(({ calculation: { id } }) => id === chosen.id || id.startsWith(`${chosen.id}.`)) ?? all[0];
  if (!current) return <Opening />;
  const { game, calculation } = current;
  const starting = startingValues(calculation.parameters);
  const entered = pick(chosen.values, Object.keys(starting));
  const enter = (values: Values): void =>
    replaceAddress(calculation.id, pickBy(values, (value, key) => value !== starting[key]) as Values);
  const choose = (id: string): void => {
    const kept = { ...leftBehind, [calculation.id]: entered };
    setLeftBehind(kept);
    replaceAddress(id, kept[id]);
  };

  return (
    <WithManual game={game.id}>
      <div className="calculator hued" style={hued(game.hue)}>
        <header>
          {back && <BackLink href={back} />}
          <h1>Calculator</h1>
          <ManualButton iconOnly />
          <ThemeButton />
        </header>
        <Menu games={games} chosen={calculation.id} choose={choose} />
        <Workbench
          key={calculation.id}
          game={game.name}
          calculation={calculation}
          values={{ ...starting, ...entered }}
          onChange={enter}
          roller={roller}
          solver={solver}
        />
      </div>
    </WithManual>
  );
}
