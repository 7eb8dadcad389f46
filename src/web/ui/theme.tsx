import { Moon, Sun } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';

const KEY = 'paydata-theme';
const root = document.documentElement;

export function restoreTheme(): void {
  root.dataset.theme = localStorage.getItem(KEY) ?? 'dark';
}

export function ThemeButton(): ReactNode {
  const [theme, setTheme] = useState(root.dataset.theme);
  const other = theme === 'light' ? 'dark' : 'light';
  const toggle = (): void => {
    localStorage.setItem(KEY, other);
    restoreTheme();
    setTheme(other);
  };
  const Icon = other === 'light' ? Sun : Moon;
  return (
    <button type="button" className="button quiet square" aria-label={`Switch to ${other} colors`} onClick={toggle}>
      <Icon className="icon" />
    </button>
  );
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
