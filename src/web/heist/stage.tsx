import './heist.css';
import { clamp, compact } from 'es-toolkit';
import { Maximize2, Minimize2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { isCrew } from '../../model/vocabulary.js';
import type { HeistView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { NetworkMap } from '../map/network-map.js';
import { IconButton } from '../ui/icon-button.js';
import { useIsNarrow } from '../ui/use-is-narrow.js';
import { ClockStrip } from './clocks.js';
import { PlacePlan } from './place-plan.js';
import { placesIn } from './plan-places.js';

type Tab = 'Both' | 'Plan' | 'Network';

/** The network, and in a heist the plan too: side by side where there is room, and a tap apart on a phone. */
export function Stage({ view }: { view: View }): ReactNode {
  return view.heist ? <HeistStage view={view} heist={view.heist} /> : <NetworkMap view={view} />;
}

function HeistStage({ view, heist }: { view: View; heist: HeistView }): ReactNode {
  const { seat } = view;
  const isNarrow = useIsNarrow();
  const [picked, setPicked] = useState<Tab>();
  const [isLarge, setLarge] = useState(false);
  const places = useMemo(() => placesIn(heist, seat), [heist, seat]);
  const tabs = tabsFor(places.length > 0, isNarrow);
  const usual = isNarrow && !isCrew(seat) && seat !== 'crew' ? 'Network' : tabs[0];
  const shown = picked && tabs.includes(picked) ? picked : usual;
  const isTv = seat === 'crew' && !isNarrow;
  return (
    <div className="stage" data-large={isLarge}>
      {(tabs.length > 1 || isNarrow) && !isTv && (
        <div className="stage-top">
          <fieldset className="stage-tabs small" aria-label="Show">
            {tabs.map((tab) => (
              <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => setPicked(tab)}>
                {tab}
              </button>
            ))}
          </fieldset>
          <ClockStrip clocks={heist.clocks} />
          {isNarrow && seat !== 'crew' && (
            <IconButton
              icon={isLarge ? Minimize2 : Maximize2}
              label={isLarge ? 'Smaller' : 'Larger'}
              onClick={() => setLarge(!isLarge)}
            />
          )}
        </div>
      )}
      <div className="panes">
        {(shown === 'Both' || shown === 'Plan') && (
          <div className="pane" style={{ flexGrow: shareFor(places) }}>
            <PlacePlan places={places} fromAfar={seat === 'crew'} />
          </div>
        )}
        {(shown === 'Both' || shown === 'Network') && (
          <div className="pane" style={{ flexGrow: shareFor(view.nodes) }}>
            <NetworkMap view={view} />
          </div>
        )}
      </div>
    </div>
  );
}

/** The one with more cards gets more of the room, up to half as much again. */
function shareFor({ length }: readonly unknown[]): number {
  return clamp(length, 4, 6);
}

function tabsFor(hasPlan: boolean, isNarrow: boolean): Tab[] {
  return compact([hasPlan && !isNarrow && 'Both', hasPlan && 'Plan', 'Network'] as const);
}
