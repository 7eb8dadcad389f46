import type { ReactNode } from 'react';
import { RemoteFailure } from '../../remote/failures.js';
import { checkKeyText } from '../../remote/host-key.js';
import { SECRET } from '../../table/secrets.js';
import { readRemoteLink, useHash } from '../links.js';
import { TablePage } from '../table/table-page.js';
import { Notice } from '../ui/notice.js';
import { useLoaded } from '../ui/use-loaded.js';
import { readRoute } from './route.js';

/** The page of a remote link. Nobody is contacted unless the whole link is sound. */
export function RemoteSeat(): ReactNode {
  const { route = '', secret = '' } = readRemoteLink(useHash()) ?? {};
  if (SECRET.test(secret)) return <CheckedSeat key={`${route}/${secret}`} route={route} secret={secret} />;
  return (
    <Notice title="This link is cut short">
      Its end is missing or changed. Copy all of it again, or scan its code.
    </Notice>
  );
}

function CheckedSeat({ route, secret }: { route: string; secret: string }): ReactNode {
  const { value: isSound, failure } = useLoaded(() => check(route));
  if (failure) return <Notice title="This link cannot be used">{failure}</Notice>;
  return isSound && <TablePage secret={secret} />;
}

async function check(text: string): Promise<true> {
  if (!isSecureContext) throw new Error('Remote play needs a page whose address starts with https. Tell the GM.');
  const route = readRoute(text);
  if (!route) throw new RemoteFailure('bad-link');
  await checkKeyText(route.key);
  return true;
}
