import type { ReactNode } from 'react';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import { useEditor } from './editor-context.js';
import { RecordFields } from './schema-form.js';

/** A catalog that several scenarios share. */
export function CatalogForm(): ReactNode {
  const { shape } = useEditor();
  return (
    <div className="lone-form stack">
      <h2 className="unseen">Catalog</h2>
      <p className="muted">
        Your own additions to the stock content, and changes to it. A scenario draws on this once you add it under
        Rules, as a shared catalog.
      </p>
      <RecordFields shape={shape} path={[]} only={(key) => key !== 'catalog'} />
      <RecordFields shape={shapeAt(shape, ['catalog']) as Shape} path={['catalog']} />
    </div>
  );
}
