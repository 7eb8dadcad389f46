import { Moon, Sun } from 'lucide-react';
import { type CSSProperties, type ReactNode, useSyncExternalStore } from 'react';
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

/** Set on the root, so that dialogs have it too. Returns how to take it off. */
export function tintPage(hue: number): () => void {
  root.style.setProperty('--hue', String(hue));
  return () => root.style.removeProperty('--hue');
}
