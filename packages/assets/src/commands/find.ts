import { type Source, wordsOf } from '../asset.ts';
import { descriptionOf, hostsIn, readDocument } from '../document.ts';
import { filesIn, type Host, type Job, nameIn, textOf, unlessFaulty } from '../job.ts';
import { MANUAL_KEY } from '../skills/files.ts';
import { type CommandText, IN_WORDS, readCommandText, spellCommandText } from './text.ts';

export interface Command {
  /** Its path in the folder of commands, such as `git/commit`. */
  name: string;
  file: string;
  description: string;
  hint?: string;
  text: CommandText;
  /** Whether only a person may start it: because it `says` so, or as all its host's commands are. */
  manual?: 'says' | 'by its host';
}

export interface CommandSource extends Command, Source {
  kind: 'command';
  /** The keys that no other host is told. */
  leftOut: string[];
}

export function readsCommand(job: Job, { commands }: Host, file: string): boolean {
  const folders = [...(commands?.folders.filter(({ retired }) => !retired) ?? []), ...(commands?.borrows ?? [])];
  return folders.some((folder) => nameIn(job, folder, file) !== undefined);
}

export function findCommands(job: Job): CommandSource[] {
  const places = job.hosts.flatMap(({ commands }) => commands?.folders ?? []).map((folder) => ({ folder }));
  return filesIn(job, places).flatMap(({ folder, file, name }): CommandSource[] => {
    const document = unlessFaulty(job, () => readDocument(textOf(job, file) ?? '', file, folder.bodyKey));
    if (!document?.body) return [];
    const text = readCommandText(document.body, folder.syntax);
    const inWords = spellCommandText(text, IN_WORDS);
    const byHost = folder.openToModel ? undefined : 'by its host';
    return [
      {
        kind: 'command',
        name,
        file,
        description: descriptionOf({ ...document, body: inWords }),
        hint: document.text('argument-hint'),
        text,
        manual: document.fields[MANUAL_KEY] === true ? 'says' : byHost,
        hosts: hostsIn(document),
        leftOut: document.unread().filter((key) => key !== 'name'),
        readers: job.chosen.filter((host) => readsCommand(job, host, file)),
        gist: () => wordsOf(inWords),
      },
    ];
  });
}
