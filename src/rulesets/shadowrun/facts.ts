import { compact } from 'es-toolkit';
import { compiled } from '../../model/compiled.js';
import type { Fact } from '../../model/view-parts.js';
import { titled } from '../../model/words.js';
import { type Device, type File, type Host, holdsData, isFile, SUBSYSTEMS } from './host.js';
import type { Icon } from './icons.js';
import { designName } from './programs.js';
import { PERSONA } from './sheet.js';
import type { HostState, Running } from './state.js';

/** One thing that Analyze can reveal. */
export interface Finding extends Required<Pick<Fact, 'label' | 'value'>> {
  readonly id: string;
}

const ratingFindings = compiled((host: Host): Finding[] => {
  const quirks = compact([host.specialized && 'specialized', host.dumpshock && `${titled(host.dumpshock)} dumpshock`]);
  const security = `${titled(host.color)} ${host.security}${quirks.length > 0 ? ` (${quirks.join(', ')})` : ''}`;
  return [
    { id: 'security', label: 'Security', value: security },
    ...SUBSYSTEMS.map((id) => ({ id, label: titled(id), value: String(host.subsystems[id]) })),
  ];
});

export function hostFindings(host: Host, { tally }: HostState): Finding[] {
  return [...ratingFindings(host), { id: 'tally', label: 'Security Tally', value: String(tally) }];
}

export function assetFindings(host: Host, asset: File | Device): Finding[] {
  const { encryption, facts } = asset;
  return [
    ...(isFile(asset) ? [] : [deviceFinding(host, asset)]),
    { id: 'encryption', label: 'Encryption', value: encryption > 0 ? String(encryption) : 'none' },
    ...facts.map((fact, place) => ({ id: `fact-${place + 1}`, ...fact })),
  ];
}

function deviceFinding({ files }: Host, device: Device): Finding {
  if (!holdsData(device)) return { id: 'edit', label: 'Edited state', value: device.whenEdited };
  const size = files.reduce((sum, file) => sum + (file.in === device.id ? file.size : 0), 0);
  return { id: 'size', label: 'Size', value: `${size} Mp` };
}

export function programText(program: Running): string {
  return `${designName(program)} ${program.rating}`;
}

export function iconFindings({ persona, skills, now }: Icon): Finding[] {
  return [
    {
      id: 'persona',
      label: 'Persona',
      value: PERSONA.map((rating) => `${titled(rating)} ${persona[rating]}`).join(', '),
    },
    { id: 'skill', label: 'Skill', value: String(skills.decking) },
    { id: 'programs', label: 'Programs', value: now.programs.map(programText).join(', ') || 'none' },
  ];
}
