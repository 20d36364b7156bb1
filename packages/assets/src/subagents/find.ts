import type { Fields, HostSubagents, ToolLimits } from '@keelson/core';
import { keyOf, type Source, wordsOf } from '../asset.ts';
import { descriptionOf, hostsIn, readDocument } from '../document.ts';
import { filesIn, type Host, type Job, nameIn, textOf, unlessFaulty } from '../job.ts';

export interface SubagentSource extends Source {
  kind: 'subagent';
  description: string;
  body: string;
  fields: Fields;
  limits: ToolLimits | undefined;
  /** The keys that no other host is told, and those of them that restrict it. */
  leftOut: string[];
  restrictions: string[];
}

const PLAIN_NAME = /^[a-z\d][a-z\d_-]{0,63}$/;

export function readsSubagent(job: Job, { subagents }: Host, file: string, where: 'folders' | 'borrows'): boolean {
  return subagents?.[where]?.some((folder) => nameIn(job, folder, file) !== undefined) ?? false;
}

function readSubagent(job: Job, format: HostSubagents, file: string, fileName: string): SubagentSource[] {
  const document = readDocument(textOf(job, file) ?? '', file, format.bodyKey);
  const { fields, body, text } = document;
  // Plain Markdown beside the subagents is not one of them.
  if (body === '' || (!format.bodyKey && document.header.length === 0)) return [];
  const given = text('name') ?? fileName;
  const [name, description] = [PLAIN_NAME.test(given) ? given : keyOf(given), descriptionOf(document)];
  const [limits, obstacle, hosts] = [format.limitsOf(fields), format.whyNot?.(fields), hostsIn(document)];
  const leftOut = document.unread().filter((key) => fields[key] !== 'inherit');
  return [
    {
      kind: 'subagent',
      name,
      file,
      description,
      body,
      fields,
      limits,
      hosts,
      obstacle: name === '' ? 'Its name has no letter or digit.' : obstacle,
      leftOut,
      restrictions: leftOut.filter((key) => format.restrictions?.includes(key)),
      // Whether a host that borrows the folder will do depends on the limits, so that is decided later.
      readers: job.chosen.filter((host) => readsSubagent(job, host, file, 'folders')),
      gist: () => wordsOf(body),
    },
  ];
}

export function findSubagents(job: Job): SubagentSource[] {
  const places = job.hosts.flatMap(({ subagents: format }) =>
    format ? format.folders.map((folder) => ({ folder, format })) : [],
  );
  return filesIn(job, places).flatMap(
    ({ format, file, name }) => unlessFaulty(job, () => readSubagent(job, format, file, name)) ?? [],
  );
}
