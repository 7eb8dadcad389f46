import type { ReactNode } from 'react';
import type { HeistRules } from '../../kit/heist-rules.js';
import { writtenAt } from '../../prep/editing/written.js';
import { type FieldProps, useEditor } from './editor-context.js';
import { Heading, StrayKeys } from './form-parts.js';
import { ProblemsAt } from './problems.js';
import { ValueField } from './value-field.js';

/** Each is one short text in the game's notation, even where a file spells it out as several keys. */
export function CrewSkills({ shape, path }: FieldProps): ReactNode {
  const { rules, data } = useEditor();
  const { crew } = rules.heist as HeistRules;
  const { properties = {} } = shape;
  const textOf = (value: unknown): string => {
    if (typeof value === 'string') return value;
    const level = value ? crew.level.safeParse(value).data : undefined;
    return level === undefined ? '' : crew.written(level);
  };
  return (
    <section className="list crew-skills">
      <Heading shape={shape} />
      {Object.entries(properties).map(([skill, { title, description }]) => (
        <ValueField
          key={skill}
          shape={{ title, description }}
          path={[...path, skill]}
          notation={{ written: textOf(writtenAt(data, [...path, skill])), stock: crew.written(crew.ordinary) }}
        />
      ))}
      <StrayKeys path={path} isShown={(key) => Object.hasOwn(properties, key)} />
      <ProblemsAt path={path} exactly />
    </section>
  );
}
