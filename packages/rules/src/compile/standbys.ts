// Where the usual way to a host can fail on some machine, the hook stands by.
import { posix } from 'node:path';
import { isAskedFor, type Job } from './job.ts';
import type { Item } from './outputs.ts';

/** A copy that git ignores is missing from a fresh clone, where the hook then stands in for it. */
export function coverIgnoredCopies({ survey, outputs }: Job): void {
  const copied = outputs.routes.filter(({ rule, via }) => via === 'file' && !isAskedFor(rule));
  const folderOf = (file = '') => `${posix.dirname(survey.view.real(file))}/keelson${posix.extname(file)}`;
  const ignored = survey.checkout.ignoredByTeam([...new Set(copied.map(({ file }) => folderOf(file)))]);
  for (const { rule, host, file } of copied)
    if (ignored.has(folderOf(file))) outputs.routes.push({ rule: { ...rule, unlessPresent: file }, host, via: 'hook' });
}

/**
 * A host whose own root file was moved may now get that text from a fallback, which a person's private file switches
 * off. On such a machine the hook brings it.
 */
export function coverFallbacks({ survey, chosen, layout, outputs }: Job, contract: Item): void {
  for (const host of chosen) {
    const { root, loads } = host.instructions;
    const own = survey.view.real(root);
    if (!(own in survey.originals.files) || layout.carriers.includes(own)) continue;
    const carriers = layout.readings.get(host)?.carriers ?? [];
    const ifPresent = loads.find(({ glob, unless }) => unless && carriers.includes(survey.view.real(glob)))?.unless;
    if (!ifPresent) continue;
    const inBlock = outputs.routes.filter((route) => route.host === host.id && route.via === 'root');
    for (const rule of [contract, ...inBlock.map((route) => route.rule)])
      outputs.routes.push({ rule: { ...rule, ifPresent }, host: host.id, via: 'hook' });
  }
}
