import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

interface MenuButtonProps {
  /** For a button that shows only an icon. */
  readonly label?: string;
  /** One with nothing to do is shown, but cannot be picked. */
  readonly items: readonly (readonly [label: string, act: (() => unknown) | undefined])[];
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
            <MenuItem key={place} id={place} onAction={act} isDisabled={!act}>
              {text}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
