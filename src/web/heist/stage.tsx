import './heist.css';
import { compact } from 'es-toolkit';
import { type ReactNode, useMemo, useState } from 'react';
import { isCrew } from '../../model/vocabulary.js';
import type { HeistView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { NetworkMap } from '../map/network-map.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { ClockStrip } from './clocks.js';
import { PlacePlan } from './place-plan.js';
import { placesIn } from './plan-places.js';

type Tab = 'Both' | 'Plan' | 'Network' | 'Log';

/** The network, and in a heist the plan too: both at once where there is room, and a tap apart on a phone. */
export function Stage({ view }: { view: View }): ReactNode {
  return view.heist ? <HeistStage view={view} heist={view.heist} /> : <NetworkMap view={view} />;
}

function HeistStage({ view, heist }: { view: View; heist: HeistView }): ReactNode {
  const { seat } = view;
  const isNarrow = useIsNarrow();
  const [picked, setPicked] = useState<Tab>();
  const places = useMemo(() => placesIn(heist, seat), [heist, seat]);
  const tabs = tabsFor(places.length > 0, isNarrow);
  const usual = isNarrow && !isCrew(seat) && seat !== 'crew' ? 'Network' : tabs[0];
  const shown = picked && tabs.includes(picked) ? picked : usual;
  const isTv = seat === 'crew' && !isNarrow;
  return (
    <div className="stage" data-shown={shown}>
      {tabs.length > 1 && !isTv && (
        <div className="stage-top">
          <fieldset className="stage-tabs small" aria-label="Show">
            {tabs.map((tab) => (
              <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => setPicked(tab)}>
                {tab}
              </button>
            ))}
          </fieldset>
          <ClockStrip clocks={heist.clocks} />
        </div>
      )}
      {(shown === 'Both' || shown === 'Plan') && (
        <div className="pane">
          <PlacePlan places={places} fromAfar={seat === 'crew'} />
        </div>
      )}
      {(shown === 'Both' || shown === 'Network') && (
        <div className="pane">
          <NetworkMap view={view} />
        </div>
      )}
    </div>
  );
}

function tabsFor(hasPlan: boolean, isNarrow: boolean): Tab[] {
  return compact([hasPlan && !isNarrow && 'Both', hasPlan && 'Plan', 'Network', isNarrow && 'Log'] as const);
}
