import { type ReactNode, useState } from 'react';
import type { Named, Option } from '../../model/vocabulary.js';
import type { Command } from '../../table/commands.js';
import type { Tools, View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { Disclosure } from '../ui/disclosure.js';
import { Field, Form } from '../ui/form.js';
import { wordLabel } from '../ui/word-label.js';
import { Fields } from './fields.js';

interface Props {
  readonly view: View;
  readonly tools: Tools;
  readonly send: Send;
}

const REVEAL_OR_HIDE = [
  { id: 'reveal', label: 'Reveal' },
  { id: 'hide', label: 'Hide' },
];

const ANY_ROLL = { id: '', label: 'Anything, even a defense' };

function optionsOf(things: readonly Named[]): Option[] {
  return things.map(({ id, name }) => ({ id, label: name }));
}

export function OverrideForms({ view: { hackers, nodes, hint }, tools, send }: Props): ReactNode {
  const [way, setWay] = useState<string>();
  const placed = nodes.filter(({ id }) => !id.startsWith('@'));
  const devices = placed
    .flatMap(({ assets }) => assets)
    .flatMap(({ id, name, state }) => (state === undefined ? [] : [{ id, label: `${name} (${state})` }]));
  const things = placed.flatMap((node) => [
    { id: node.id, label: node.name },
    ...node.assets.map(({ id, name }) => ({ id, label: `${name}, on ${node.name}` })),
  ]);
  const likely = hint?.command.type === 'act' ? hint.command.action : undefined;
  return (
    <div className="tools">
      <Tool title="Narrate" verb="Say it" send={send} command={({ text = '' }) => ({ type: 'narrate', text })}>
        <Field id="text" label="Everyone reads" />
      </Tool>
      <Tool
        title="Modify the next roll"
        verb="Add it"
        send={send}
        command={({ hacker = '', action, label = '', value = '' }) => ({
          type: 'help',
          hacker,
          action: action || undefined,
          label,
          value,
        })}
      >
        <Field id="hacker" label="Whose" options={optionsOf(hackers)} />
        <Field id="action" label="Next roll for" options={[...tools.modifiable, ANY_ROLL]} initial={likely} />
        <Field id="label" label="Called" initial="Teammate's help" />
        <Field id="value" label="Modifier" initial="+1" />
      </Tool>
      {tools.rolls.length > 0 && (
        <Tool
          title="Replace a result"
          verb="Enter its dice"
          send={send}
          command={({ roll }) => ({ type: 'replace', roll: Number(roll) })}
        >
          <Field id="roll" label="Roll" options={tools.rolls.map((label, place) => ({ id: String(place), label }))} />
        </Tool>
      )}
      <WorkingTool workings={tools.workings} send={send} />
      {devices.length > 0 && (
        <Tool
          title="Set a device"
          verb="Set it"
          send={send}
          command={({ device = '', state = '' }) => ({ type: 'set-device', device, state })}
        >
          <Field id="device" label="Device" options={devices} />
          <Field id="state" label="Is now" hint="open, jammed, on fire…" />
        </Tool>
      )}
      <Tool
        title="Reveal or hide"
        verb={way === 'hide' ? 'Hide it' : 'Reveal it'}
        send={send}
        command={({ hacker = '', thing = '' }) => ({ type: 'reveal', hacker, thing, hide: way === 'hide' })}
      >
        <Field id="way" label="Action" options={REVEAL_OR_HIDE} onPick={setWay} />
        <Field id="thing" label="What" options={things} />
        <Field id="hacker" label="For" options={optionsOf(hackers)} />
      </Tool>
      {tools.forms.map(({ id: form, label, fields }) => (
        <Tool key={form} title={label} verb={label} send={send} command={(values) => ({ type: 'amend', form, values })}>
          <Fields fields={fields} />
        </Tool>
      ))}
    </div>
  );
}

function WorkingTool({ workings, send }: { workings: Tools['workings']; send: Send }): ReactNode {
  const subjects = [...new Set(workings.map((working) => working.subject))];
  const [subject, setSubject] = useState(subjects[0]);
  const [path, setPath] = useState<string>();
  const own = workings.filter((working) => working.subject === subject);
  const picked = own.find((working) => working.path === path) ?? own[0];
  return (
    <Tool
      title="Change a meter or rating"
      verb="Change it"
      send={send}
      command={({ value = '' }) => ({ type: 'set', path: picked?.path ?? '', value })}
    >
      <Field id="subject" label="Of" options={subjects.map((id) => ({ id, label: id }))} onPick={setSubject} />
      <Field
        key={subject}
        id="path"
        label="Which"
        options={own.map((working) => ({ id: working.path, label: working.label }))}
        onPick={setPath}
      />
      <Field
        key={picked?.path}
        id="value"
        label="New value"
        initial={picked?.value}
        options={picked?.choices?.map((id) => ({ id, label: id === 'on' ? 'On' : wordLabel(id) }))}
      />
    </Tool>
  );
}

interface ToolProps {
  readonly title: string;
  readonly verb: string;
  readonly send: Send;
  readonly children: ReactNode;
  command(values: Record<string, string>): Command;
}

function Tool({ title, verb, send, command, children }: ToolProps): ReactNode {
  return (
    <Disclosure summary={title} name="tool">
      <Form name={title} verb={verb} onSubmit={(values) => send(command(values))}>
        {children}
      </Form>
    </Disclosure>
  );
}
