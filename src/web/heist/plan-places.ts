import type { HeistView, PlaceView } from '../../views/heist-view.js';
import type { LinkView } from '../../views/view.js';

/** All that is drawn of one place. It is plain data, so a scenario can give it as well as a run. */
export interface PlanPlace extends Omit<PlaceView, 'undiscovered'> {
  readonly undiscovered?: boolean;
  readonly people: readonly { readonly name: string; readonly you?: boolean }[];
  readonly tasks: readonly PlanTask[];
}

export interface PlanTask {
  readonly name: string;
  readonly description?: string;
  readonly done?: boolean;
  readonly undiscovered?: boolean;
}

export function placesIn({ places, crew, tasks }: HeistView, viewer: string): PlanPlace[] {
  return places.map((place) => ({
    ...place,
    people: crew.filter(({ at }) => at === place.id).map(({ name, seat }) => ({ name, you: seat === viewer })),
    tasks: tasks.filter(({ by, at }) => by === 'crew' && at === place.id),
  }));
}

export function waysBetween(places: readonly PlanPlace[]): LinkView[] {
  return places.flatMap((inner) =>
    places
      .filter(({ id }) => id !== inner.id && inner.from.includes(id))
      .map((outer) => ({
        from: outer.id,
        to: inner.id,
        undiscovered: Boolean(outer.undiscovered || inner.undiscovered),
      })),
  );
}
