import { type Asset, deliver, withhold } from '../asset.ts';
import { printDocument } from '../document.ts';
import { addFile, type Host, isFree, type Job } from '../job.ts';
import type { Command } from './find.ts';
import { spellCommandText } from './text.ts';

/** Gives a command to a host that has a form for one, and returns the file. */
export function writeCommand(job: Job, asset: Asset, host: Host, command: Command): string | undefined {
  const { writer, folders: [folder] = [] } = host.commands ?? {};
  if (!writer || !folder) return undefined;
  const name = folder.nested ? command.name : command.name.replaceAll('/', '-');
  const file = `${job.team.real(folder.folder) ?? folder.folder}/${name}${folder.ending}`;
  if (!isFree(job, file)) return void withhold(asset, host, `${file} is in the way.`);
  const fields = writer.fields({ ...command, manual: command.manual !== undefined });
  const text = printDocument(file, command.file, fields, spellCommandText(command.text, writer), folder.bodyKey);
  addFile(job, { file, text, hosts: [host.id], carries: command.file });
  deliver(asset, host, asset.report.kind === 'command' ? 'copy' : 'command');
  return file;
}
