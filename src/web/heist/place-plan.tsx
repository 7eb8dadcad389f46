import { type ReactNode, useMemo, useState } from 'react';
import { planMap } from '../map/layout.js';
import { MapFrame } from '../map/map-frame.js';
import { Wired } from '../map/wired.js';
import { PLACE_SIZES, PlaceCard } from './place-card.js';
import { PlaceSheet } from './place-sheet.js';
import { type PlanPlace, waysBetween } from './plan-places.js';

interface PlacePlanProps {
  readonly places: readonly PlanPlace[];
  readonly fromAfar?: boolean;
  /** What a press on a place does, instead of opening its details. */
  readonly onOpen?: (id: string) => void;
}

/** The places of a heist, fitted to the `map` area of a grid. */
export function PlacePlan({ places, fromAfar, onOpen }: PlacePlanProps): ReactNode {
  const [selected, setSelected] = useState<string>();
  const ways = useMemo(() => waysBetween(places), [places]);
  const opened = places.find(({ id }) => id === selected);
  const focus =
    places.find(({ people }) => people.some(({ you }) => you)) ?? places.findLast(({ people }) => people.length > 0);
  return (
    <>
      <MapFrame label="Plan" nodes={places} links={ways} sizes={PLACE_SIZES} focus={focus} fromAfar={fromAfar}>
        {({ plan, detail, zoom }) => (
          <Wired plan={plan} zoom={zoom}>
            {plan.boxes.map(({ node: place, box }) => (
              <PlaceCard
                key={place.id}
                place={place}
                box={box}
                detail={detail}
                onOpen={() => (onOpen ?? setSelected)(place.id)}
              />
            ))}
          </Wired>
        )}
      </MapFrame>
      {opened && <PlaceSheet place={opened} places={places} onClose={() => setSelected(undefined)} />}
    </>
  );
}

/** The same with nothing to press or scroll, as for paper. It shrinks to `width` pixels if it has to. */
export function PlaceSketch({ places, width }: { places: readonly PlanPlace[]; width: number }): ReactNode {
  const plan = planMap(places, waysBetween(places), PLACE_SIZES.full);
  return (
    <Wired plan={plan} zoom={Math.min(1, width / plan.width)}>
      {plan.boxes.map(({ node: place, box }) => (
        <PlaceCard key={place.id} place={place} box={box} />
      ))}
    </Wired>
  );
}
