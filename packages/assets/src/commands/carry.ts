import { type Asset, caution, deliver, keyOf, note } from '../asset.ts';
import { printDocument } from '../document.ts';
import type { Host, Job } from '../job.ts';
import { copySkill, restrict } from '../skills/copy.ts';
import { MAIN_FILE, MANUAL_KEY, withManualFiles } from '../skills/files.ts';
import { type CommandSource, readsCommand } from './find.ts';
import { IN_WORDS, spellCommandText } from './text.ts';
import { writeCommand } from './write.ts';

function carryAsSkill(job: Job, asset: Asset<CommandSource>, hosts: Host[]): void {
  const [{ file, description, text, manual }] = asset.sources;
  const name = keyOf(asset.report.name);
  const fields = { name, description, [MANUAL_KEY]: manual && true };
  const main = { file: MAIN_FILE, text: printDocument(MAIN_FILE, file, fields, spellCommandText(text, IN_WORDS)) };
  const manualOnly = manual === 'says';
  const seeing = copySkill(job, asset, {
    name,
    folder: name,
    wanted: hosts,
    manualOnly,
    filesFor: (readers) => (manual ? withManualFiles([main], readers) : [main]),
  });
  restrict(job, asset, { name, manualOnly }, seeing);
  for (const host of hosts)
    if (manual && !host.skills?.manual && asset.report.hosts[host.id] === 'skill')
      caution(job, asset, host, 'A command becomes a skill, which the model may start too.');
}

export function carryCommand(job: Job, asset: Asset<CommandSource>): void {
  const [source] = asset.sources;
  const written = asset.wanted.flatMap((host) => writeCommand(job, asset, host, source) ?? []);
  const others = asset.wanted.filter((host) => !host.commands?.writer);
  const borrowers = others.filter((host) => written.some((file) => readsCommand(job, host, file)));
  for (const host of borrowers) deliver(asset, host, 'copy');
  const rest = others.filter((host) => !borrowers.includes(host));
  if (rest.length > 0) carryAsSkill(job, asset, rest);
  for (const host of source.leftOut.length > 0 ? asset.wanted : [])
    if (asset.report.hosts[host.id] !== 'missing') note(asset, host, `It goes without ${source.leftOut.join(', ')}.`);
}
