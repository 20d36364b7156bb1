// Copilot CLI's transcripts. The format is in schemas/session-events.schema.json, which ships with the CLI.
import { basename, dirname, join } from 'node:path';
import {
  changedFiles,
  entriesOf,
  foldersIn,
  type HostHistory,
  isInProject,
  isSlashCommand,
  objectsIn,
  type Recorder,
  readEach,
  recorder,
  type Step,
  withoutElements,
} from '@keelson/adapter-kit/history';
import { objectIn, type Payload, textIn } from '@keelson/core/codec';
import { actionsOf } from './tools.ts';

const ADDED_ELEMENTS = ['system_notification', 'system_reminder', 'reminder', 'skill-context', 'current_datetime'];
/** The line that Copilot adds below a command's output. */
const EXIT_LINE = /^<[^<>\n]*exit code (-?\d+)>$/m;

function typedIn({ content, source, isAutopilotContinuation }: Payload): string {
  if (typeof content !== 'string' || (source ?? 'user') !== 'user' || isAutopilotContinuation) return '';
  return isSlashCommand(content) ? '' : withoutElements(content, ADDED_ELEMENTS);
}

function recordCall(record: Recorder, call: Payload, end: Payload, cwd: string): void {
  const tool = textIn(call, 'toolName') ?? '';
  if (tool !== 'bash' && tool !== 'powershell') {
    if (end.success) record.changed(actionsOf(tool, call.arguments), cwd);
    return;
  }
  const reply = textIn(end.result, 'content') ?? textIn(end.error, 'message') ?? '';
  const exitLine = reply.split('\n').findLast((line) => EXIT_LINE.test(line));
  const exitCode = objectIn(end.shellExecution).exitCode ?? exitLine?.replace(EXIT_LINE, '$1');
  // A command that fails is still a call that succeeds. One that was refused is not.
  if (!end.success && exitCode === undefined) return;
  // Hooks' context comes after the exit line.
  const output = exitLine ? reply.slice(0, reply.lastIndexOf(exitLine)) : reply;
  record.command(
    textIn(call.arguments, 'command'),
    exitCode === undefined ? undefined : Number(exitCode) !== 0,
    output,
  );
}

async function stepsOf(file: string, folder: string): Promise<Step[]> {
  const record = recorder();
  const calls = new Map<unknown, Payload>();
  /** How many steps came before each event. */
  const before = new Map<unknown, number>();
  let cwd = folder;

  const readers: Record<string, (data: Payload) => void> = {
    'user.message': (data) => record.prompt(typedIn(data)),
    'assistant.message'(data) {
      record.said(textIn(data, 'content') ?? '');
      if (objectsIn(data.toolRequests).length > 0) record.wentOn();
    },
    'tool.execution_start': (data) => calls.set(data.toolCallId, data),
    'tool.execution_complete'(data) {
      recordCall(record, calls.get(data.toolCallId) ?? {}, data, cwd);
      calls.delete(data.toolCallId);
    },
    'permission.completed'({ result }) {
      if (textIn(result, 'kind') === 'denied-interactively-by-user') record.prompt(textIn(result, 'feedback') ?? '');
    },
    'session.context_changed'(data) {
      cwd = textIn(data, 'cwd') ?? cwd;
    },
    'session.snapshot_rewind': ({ upToEventId }) => record.steps.splice(before.get(upToEventId) ?? Infinity),
  };

  for await (const event of entriesOf(file)) {
    const [type, data] = [String(event.type), objectIn(event.data)];
    if (event.id) before.set(event.id, record.steps.length);
    if (event.agentId || data.parentToolCallId || !Object.hasOwn(readers, type)) continue;
    record.at(event.timestamp);
    readers[type]?.(data);
  }
  return record.steps;
}

async function startingFolder(file: string): Promise<string | undefined> {
  for await (const { data } of entriesOf(file)) return textIn(objectIn(data).context, 'cwd');
  return undefined;
}

export const history: HostHistory = {
  async *conversations(request) {
    const state = join(request.env.COPILOT_HOME || join(request.home, '.copilot'), 'session-state');
    for (const folder of await foldersIn(request, state)) {
      yield* readEach(request, await changedFiles(request, folder, /[\\/]events\.jsonl$/), async (file) => {
        const cwd = await startingFolder(file);
        const steps = isInProject(request, cwd) ? await stepsOf(file, cwd) : [];
        return steps.length > 0 ? { id: basename(dirname(file)), steps } : undefined;
      });
    }
  },
};
