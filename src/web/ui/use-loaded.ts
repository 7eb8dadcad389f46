import { useEffect, useEffectEvent, useState } from 'react';

export interface Loaded<Value> {
  readonly value?: Value;
  /** Fit to show. */
  readonly failure?: string;
  reload(): Promise<void>;
}

/** Fetches something as a component appears, and again when asked. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Omit<Loaded<Value>, 'reload'>>({});
  const reload = (): Promise<void> =>
    load().then(
      (value) => setLoaded({ value }),
      ({ message }: Error) => setLoaded({ failure: message }),
    );
  const onAppear = useEffectEvent(reload);
  useEffect(() => void onAppear(), []);
  return { ...loaded, reload };
}
