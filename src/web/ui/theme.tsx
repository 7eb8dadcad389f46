import { Moon, Sun } from 'lucide-react';
import { type CSSProperties, type ReactNode, useLayoutEffect, useSyncExternalStore } from 'react';
import type { PageLook } from '../../model/view-parts.js';
import { IconButton } from './icon-button.js';

const KEY = 'paydata-theme';
const root = document.documentElement;

export function restoreTheme(): void {
  root.dataset.theme = localStorage.getItem(KEY) ?? 'dark';
}

export function ThemeButton({ className }: { className?: string }): ReactNode {
  const theme = useSyncExternalStore(onThemeChange, () => root.dataset.theme);
  const other = theme === 'light' ? 'dark' : 'light';
  const toggle = (): void => {
    localStorage.setItem(KEY, other);
    restoreTheme();
  };
  const icon = other === 'light' ? Sun : Moon;
  return <IconButton icon={icon} className={className} label={`Switch to ${other} colors`} onClick={toggle} />;
}

function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(root, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

/** For an element of the class `hued`. */
export function hued(hue: number): CSSProperties {
  return { '--hue': hue } as CSSProperties;
}

/** Gives the page a game's hue and look. They go on the root, so that dialogs have them too. */
export function useLook({ hue, look }: { readonly hue?: number; readonly look?: PageLook } = {}): void {
  useLayoutEffect(() => {
    if (hue === undefined) return;
    root.style.setProperty('--hue', String(hue));
    if (look) root.dataset.look = look;
    return () => {
      root.style.removeProperty('--hue');
      delete root.dataset.look;
    };
  }, [hue, look]);
}
