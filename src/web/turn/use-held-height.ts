import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';

/** While held, an element keeps the height that it last had, and is marked `data-squeezed` if it would need more. */
export function useHeldHeight<Held extends HTMLElement>(isHeld: boolean): RefObject<Held | null> {
  const ref = useRef<Held>(null);
  const height = useRef(0);
  useEffect(() => {
    const element = ref.current as Held;
    const observer = new ResizeObserver(() => {
      height.current = element.getBoundingClientRect().height;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const element = ref.current as Held;
    if (!isHeld || height.current === 0) return;
    element.toggleAttribute('data-squeezed', element.getBoundingClientRect().height > height.current);
    element.style.height = `${height.current}px`;
    return () => {
      element.removeAttribute('data-squeezed');
      element.style.height = '';
    };
  });
  return ref;
}
