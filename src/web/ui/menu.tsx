import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

interface MenuButtonProps {
  /** For a button that shows only an icon. */
  readonly label?: string;
  readonly items: readonly (readonly [label: string, act: () => unknown])[];
  readonly children: ReactNode;
}

export function MenuButton({ label, items, children }: MenuButtonProps): ReactNode {
  return (
    <MenuTrigger>
      <Button className={label ? 'button quiet square' : 'button quiet small'} aria-label={label}>
        {children}
      </Button>
      <Popover placement="bottom end">
        <Menu className="menu">
          {[...items.entries()].map(([place, [text, act]]) => (
            <MenuItem key={place} id={place} onAction={act}>
              {text}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
