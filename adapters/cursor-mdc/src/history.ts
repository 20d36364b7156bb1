// Cursor's transcripts. The format is not documented, so this follows what other programs read of it.
import { basename, join, parse } from 'node:path';
import {
  attempt,
  changedFiles,
  entriesOf,
  foldersIn,
  type HistoryRequest,
  type HostHistory,
  isInProject,
  isSlashCommand,
  objectsIn,
  type Recorder,
  readEach,
  recorder,
  type Step,
  textOf,
  withoutElements,
} from '@keelson/adapter-kit/history';
import { readText } from '@keelson/core';
import { objectIn, type Payload, patchActions, pathAction, textIn, writeActions } from '@keelson/core/codec';

/** These come before the query, and may quote anything. */
const ADDED_ELEMENTS = ['attached_files', 'code_selection', 'cursor_commands', 'system_reminder', 'hooks_context'];

/** A path as the name of its folder in `projects`. */
function dashed(path: string): string {
  return (path.match(/[a-z\d]+/gi) ?? []).join('-').toLowerCase();
}

const leadsTo = (name: string, path: string) => dashed(path) === '' || `${name}-`.startsWith(`${dashed(path)}-`);

/** The folders on this disk, at or below `folder`, that have this dashed name. */
async function foldersNamed(request: HistoryRequest, name: string, folder: string): Promise<string[]> {
  if (dashed(folder) === name) return [folder];
  const inner = await foldersIn({ ...request, skipped() {} }, folder);
  const onTheWay = inner.filter((each) => dashed(each) !== dashed(folder) && leadsTo(name, each));
  return (await Promise.all(onTheWay.map((each) => foldersNamed(request, name, each)))).flat();
}

/** Transcripts name no folder. Without the CLI's marker, a name is the project's only if no other folder has it. */
async function workspaceOf(request: HistoryRequest, folder: string): Promise<string | undefined> {
  const name = dashed(basename(folder));
  const root = request.roots.find((each) => leadsTo(name, each));
  if (!root) return undefined;
  const marker = join(folder, '.workspace-trusted');
  const marked = textIn(await attempt(request, marker, () => readText(marker)?.trim()), 'workspacePath');
  if (marked) return marked;
  const [own] = await foldersNamed(request, name, root);
  const all = await foldersNamed(request, name, parse(root).root);
  if (!own || all.every((each) => isInProject(request, each))) return own;
  request.skipped(folder, 'Its name fits another project too.');
  return undefined;
}

function typedIn(message: string): string {
  const text = withoutElements(message, ADDED_ELEMENTS);
  const [start, end] = [text.indexOf('<user_query>'), text.lastIndexOf('</user_query>')];
  const query = start < 0 || end < start ? '' : text.slice(start + '<user_query>'.length, end);
  return isSlashCommand(query) ? '' : query;
}

/** A transcript has no results, so every call is taken to have run. */
function recordCall(record: Recorder, { name, input }: Payload, cwd: string): void {
  record.wentOn();
  if (name === 'Shell') record.command(textIn(input, 'command'), undefined, '');
  if (name === 'Delete') record.changed(pathAction('delete', textIn(input, 'path')), cwd);
  if (name === 'ApplyPatch') record.changed(patchActions(textIn({ input, ...objectIn(input) }, 'input', 'patch')), cwd);
  if (name === 'Write' || name === 'StrReplace' || name === 'Edit') record.changed(writeActions(input), cwd);
}

async function stepsOf(file: string, cwd: string): Promise<Step[]> {
  const record = recorder();
  for await (const { role, message } of entriesOf(file)) {
    const { content } = objectIn(message);
    if (role === 'user') record.prompt(typedIn(textOf(content)));
    if (role !== 'assistant') continue;
    record.said(textOf(content));
    for (const call of objectsIn(content).filter(({ type }) => type === 'tool_use')) recordCall(record, call, cwd);
  }
  return record.steps;
}

export const history: HostHistory = {
  async *conversations(request) {
    const projects = join(request.env.CURSOR_DATA_DIR || join(request.home, '.cursor'), 'projects');
    for (const project of await foldersIn(request, projects)) {
      const cwd = await workspaceOf(request, project);
      if (!isInProject(request, cwd)) continue;
      // The editor gives each conversation a folder, and older versions did not. Subagents are one level deeper.
      const transcripts = join(project, 'agent-transcripts');
      for (const folder of [transcripts, ...(await foldersIn(request, transcripts))]) {
        yield* readEach(request, await changedFiles(request, folder, /\.jsonl$/), async (file) => {
          const steps = await stepsOf(file, cwd);
          return steps.length > 0 ? { id: basename(file, '.jsonl'), steps } : undefined;
        });
      }
    }
  },
};
