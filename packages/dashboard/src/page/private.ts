// The views that only a private page has.
import type { PrivateParts } from '../snapshot.ts';
import { command } from './data.ts';
import { advice, badge, type Child, code, empty, fold, html, list, quiet, section, timeOf } from './dom.ts';
import { memoryView } from './records.ts';

function stepView({ id, at, host, call, files }: PrivateParts['timeline'][number]): HTMLElement {
  const changes = files.map(({ path, change }) => `${change}  ${path}`).join('\n');
  return fold(
    call ?? 'Changes between calls',
    [
      badge(`${files.length} ${files.length === 1 ? 'file' : 'files'}`),
      host && badge(host),
      html('time', {}, timeOf(at)),
    ],
    html('pre', {}, changes),
    quiet('To go back to before it: ', code(command('undo', id))),
  );
}

export function undo({ timeline, notKept }: PrivateParts): Child[] {
  return [
    timeline.length > 0 ? list(timeline, stepView) : empty('No call has changed a file here.'),
    ...section(
      'Not kept',
      notKept.map(({ path, reason }) => [code(path || '.'), ` ${reason}`]),
    ),
  ];
}

export function journal({ journal: conversations }: PrivateParts): Child[] {
  if (conversations.length === 0) return [empty('The hooks have kept no conversation here.')];
  return [
    list(conversations, ({ host, at, branch, summary: [first = '', ...rest] }) =>
      fold(
        first,
        [badge(host), branch && badge(branch), html('time', {}, timeOf(at))],
        ...rest.map((line) => html('p', { dir: 'auto' }, line)),
      ),
    ),
  ];
}

export function vault({ vault: own }: PrivateParts): Child[] {
  if (!own) return [empty('There is no vault beside this project.', command('vault init ~/vault'))];
  return [
    own.entries.length > 0 ? memoryView(own.entries, false) : empty('The vault has no records yet.'),
    ...section(
      'Waiting in your vault',
      own.waiting.map(({ title, reason }) => [title, quiet(...advice(reason))]),
    ),
  ];
}
