// The steps of one thread. What Codex records of it is in codex-rs/rollout/src/policy.rs.
import { type Recorder, recorder, type Step, textOf, withoutElements } from '@keelson/adapter-kit/history';
import { type Action, objectIn, type Payload, patchActions, textIn } from '@keelson/core/codec';

/** The editor extension puts open files and the selection above this line. */
const REQUEST_HEADING = '## My request for Codex:';
const ADDED_ELEMENTS = [
  'environment_context',
  'user_instructions',
  'user_shell_command',
  'user_action',
  'turn_aborted',
  'hook_prompt',
  'subagent_notification',
  'skill',
];
const INIT_COMMAND = 'Generate a file named AGENTS.md that serves as';

function typedIn(message: string): string {
  if (message.startsWith(INIT_COMMAND)) return '';
  return withoutElements(message.split(REQUEST_HEADING).at(-1) ?? '', ADDED_ELEMENTS);
}

/** The command that the agent wrote, without the shell that Codex wraps it in. */
function commandIn(command: unknown): string | undefined {
  if (!Array.isArray(command)) return typeof command === 'string' ? command : undefined;
  const isShell = /(^|[\\/])((ba|z|da|fi)?sh|pwsh|powershell|cmd)(\.exe)?$/i.test(command[0]);
  if (isShell && /^(-l?c|-Command|\/c)$/i.test(command.at(-2))) return String(command.at(-1));
  return command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}

function recordItem(record: Recorder, item: Payload, cwd: string): void {
  if (item.type === 'FileChange' && item.status === 'completed') {
    const paths = Object.entries(objectIn(item.changes)).flatMap(([path, to]) => [path, textIn(to, 'move_path') ?? []]);
    const actions = paths.flat().map((path): Action => ({ kind: 'write', path, text: '' }));
    record.changed(actions, cwd);
  }
  if (item.type !== 'CommandExecution' || item.status === 'declined' || item.source === 'user_shell') return;
  // -1 stands for a command that was stopped, or never started.
  if (typeof item.exit_code !== 'number' || item.exit_code === -1) return;
  record.command(commandIn(item.command), item.exit_code !== 0, textIn(item, 'aggregated_output', 'stdout') ?? '');
}

/** A tool's reply in an older file: JSON, or a few lines of header and then the output. */
function replyIn(text: string): { exitCode?: number; process?: string; output: string } {
  const { output, metadata } = objectIn(text);
  const { exit_code: code } = objectIn(metadata);
  if (typeof code === 'number') return { exitCode: code, output: String(output ?? '') };
  const [header = '', ...rest] = text.split('\nOutput:\n');
  const exitCode = /^(?:Exit code:|Process exited with code) (\d+)$/m.exec(header)?.[1];
  return {
    exitCode: exitCode === undefined ? undefined : Number(exitCode),
    process: /^Process running with session ID (\d+)$/m.exec(header)?.[1],
    output: rest.join('\nOutput:\n'),
  };
}

/** Older files have no items for commands and edits, so there each call is paired with its reply. */
function callReader(record: Recorder): (payload: Payload, cwd: string) => void {
  const calls = new Map<unknown, Payload>();
  const running = new Map<string | undefined, { command: string | undefined; output: string }>();

  function finish(call: Payload, reply: string, cwd: string): void {
    const input = objectIn(call.arguments ?? call.action);
    const started = running.get(String(input.session_id));
    const command = started?.command ?? commandIn(input.cmd ?? input.command) ?? textIn({ ...input, ...call }, 'input');
    const { exitCode, process, output: last } = replyIn(reply);
    const output = (started?.output ?? '') + last;
    if (process) running.set(process, { command, output });
    if (exitCode === undefined) return;
    if (call.name !== 'apply_patch' && !command?.startsWith('apply_patch'))
      record.command(command, exitCode !== 0, output);
    else if (exitCode === 0) record.changed(patchActions(command), textIn(input, 'workdir') ?? cwd);
  }

  return (payload, cwd) => {
    const call = calls.get(payload.call_id);
    if (call) {
      calls.delete(payload.call_id);
      finish(call, textOf(payload.output), cwd);
    } else if (/^(shell(_command)?|exec_command|write_stdin|apply_patch)$/.test(String(payload.name ?? 'shell'))) {
      if (payload.call_id) calls.set(payload.call_id, payload);
    }
  };
}

export async function stepsOf(entries: AsyncIterable<Payload>, folder: string): Promise<Step[]> {
  const record = recorder();
  const readCall = callReader(record);
  /** How many steps came before each message to the agent. */
  const turns: number[] = [];
  let cwd = folder;
  let hasItems = false;

  function prompt(message: string): void {
    turns.push(record.steps.length);
    record.prompt(typedIn(message));
  }

  function rollBack(count: number): void {
    const [first] = count > 0 ? turns.splice(-count) : [];
    if (first !== undefined) record.steps.splice(first);
  }

  function itemCompleted(item: Payload): void {
    hasItems ||= ['UserMessage', 'CommandExecution', 'FileChange'].includes(String(item.type));
    if (item.type === 'UserMessage') prompt(textOf(item.content));
    else recordItem(record, item, cwd);
  }

  function event(payload: Payload): void {
    if (payload.type === 'user_message') prompt(textIn(payload, 'message') ?? '');
    if (payload.type === 'item_completed') itemCompleted(objectIn(payload.item));
    if (payload.type === 'thread_rolled_back') rollBack(Number(payload.num_turns));
    if (payload.type === 'task_started') record.prompt('');
    // The oldest files do not mark the end of a turn.
    if (payload.type === 'agent_message') record.said(textIn(payload, 'message') ?? '');
    if (payload.type === 'task_complete') record.said(textIn(payload, 'last_agent_message') ?? '');
  }

  for await (const entry of entries) {
    const payload = objectIn(entry.payload);
    record.at(entry.timestamp);
    if (entry.type === 'turn_context') cwd = textIn(payload, 'cwd') ?? cwd;
    if (entry.type === 'event_msg') event(payload);
    // Messages among the response items are passed over, as the person's are mixed with injected ones.
    if (entry.type !== 'response_item' || !payload.call_id) continue;
    record.wentOn();
    if (!hasItems) readCall(payload, cwd);
  }
  return record.steps;
}
