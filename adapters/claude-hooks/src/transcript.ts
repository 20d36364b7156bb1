// The steps of one transcript. The format is not documented: this follows what the CLI writes.
import {
  isSlashCommand,
  objectsIn,
  type Recorder,
  recorder,
  type Step,
  textOf,
  withoutElements,
} from '@keelson/adapter-kit/history';
import { objectIn, type Payload, textIn, writeActions } from '@keelson/core/codec';

/** What Claude Code adds to a message, or sends in the person's place. */
const ADDED_ELEMENTS = [
  'system-reminder',
  'ide_[a-z_]+',
  'command-(?:name|message|args|contents)',
  'local-command-(?:stdout|stderr|caveat)',
  'bash-(?:input|stdout|stderr)',
  '(?:task|agent|bash)-notification',
  '(?:teammate|cross-session)-message',
  '(?:user-prompt-submit|session-start)-hook',
];

/** How its own messages start, in the versions that do not mark them. */
const OWN_MESSAGES = [
  /^\[Request interrupted/,
  /^\w+ hook feedback:/,
  /^This session is being continued from a previous conversation/,
  /^Caveat: The messages below were generated/,
  /^Implement the following plan:/,
  /^Base directory for this skill:/,
  /^<((task|agent|bash)-notification|command-(name|message))>/,
  /^\{"task_id":/,
];
const OWN_MARKS = ['isMeta', 'isSynthetic', 'isCompactSummary', 'planContent', 'sourceToolUseID'];

const REJECTION = /^The user doesn't want to proceed with this tool use\.[^\n]* the user said:\n/;

interface Outcome {
  isError: boolean;
  output: string;
  details: Payload;
  cwd: string;
}

function typedIn(content: unknown, entry: Payload = {}): string {
  const origin = textIn(entry.origin, 'kind') ?? 'human';
  if (origin !== 'human' || OWN_MARKS.some((mark) => entry[mark])) return '';
  const texts = typeof content === 'string' ? [content] : objectsIn(content).map((block) => textOf([block]));
  return texts
    .filter((text) => !OWN_MESSAGES.some((start) => start.test(text.trimStart())))
    .map((text) => withoutElements(text, ADDED_ELEMENTS).trim())
    .filter(Boolean)
    .join('\n');
}

function recordCommand(record: Recorder, input: Payload, { isError, output, details }: Outcome): void {
  // An error that gives no exit code is a refusal.
  if (isError && !/^(Error: )?(Exit code -?\d|Command timed out)/.test(output)) return;
  if (details.interrupted || /^(Exit code \d+\n)?\[Request interrupted/.test(output)) return;
  const isRunning = details.backgroundTaskId || input.run_in_background;
  record.command(textIn(input, 'command'), isRunning ? undefined : isError, output);
}

function recordCall(record: Recorder, { name, input }: Payload, outcome: Outcome): void {
  const { isError, output, cwd } = outcome;
  if (isError && REJECTION.test(output)) record.prompt(output.replace(REJECTION, ''));
  else if (name === 'Bash' || name === 'PowerShell') recordCommand(record, objectIn(input), outcome);
  else if (!isError && /^(Write|(Multi|Notebook)?Edit)$/.test(String(name))) record.changed(writeActions(input), cwd);
}

/** Applies an operation to the queue. Gives the message, if it took one out to join the running turn. */
function takenFrom(queue: string[], { operation, content }: Payload): string | undefined {
  if (operation === 'enqueue') queue.push(textOf(content));
  if (operation === 'dequeue') queue.shift();
  if (operation === 'popAll') queue.splice(0);
  if (operation !== 'remove') return undefined;
  const index = queue.findIndex((text) => !isSlashCommand(text) && (!content || text === textOf(content)));
  return index < 0 ? undefined : queue.splice(index, 1)[0];
}

export async function stepsOf(entries: AsyncIterable<Payload>, folder: string): Promise<Step[]> {
  const record = recorder();
  const calls = new Map<unknown, Payload>();
  const seen = new Set<unknown>();
  /** How many steps came before the message that follows an entry, by that entry's id. */
  const branches = new Map<unknown, number>();
  const queue: string[] = [];
  /** Older versions show a message that was sent during a turn only by its leaving the queue. */
  const leftQueue = new Map<Step, string>();
  const attached = new Set<string>();

  function toolResult(result: Payload, entry: Payload): void {
    recordCall(record, calls.get(result.tool_use_id) ?? {}, {
      isError: result.is_error === true,
      output: withoutElements(textOf(result.content), ['system-reminder']),
      details: objectIn(entry.toolUseResult),
      cwd: textIn(entry, 'cwd') ?? folder,
    });
    calls.delete(result.tool_use_id);
  }

  function user(entry: Payload): void {
    const { content } = objectIn(entry.message);
    const results = objectsIn(content).filter(({ type }) => type === 'tool_result');
    for (const result of results) toolResult(result, entry);
    if (results.length === 0 && entry.parentUuid !== undefined && !entry.isMeta) {
      // A rewind leaves the old messages in the file, and gives the next one the same parent as the first of them.
      const before = branches.get(entry.parentUuid);
      if (before !== undefined) record.steps.splice(before);
      branches.set(entry.parentUuid, record.steps.length);
    }
    record.prompt(typedIn(content, entry));
  }

  function assistant(entry: Payload): void {
    const { content, model } = objectIn(entry.message);
    if (entry.isApiErrorMessage || model === '<synthetic>') return;
    record.said(textOf(content));
    for (const call of objectsIn(content).filter(({ type }) => type === 'tool_use')) {
      record.wentOn();
      calls.set(call.id, call);
    }
  }

  function attachment(entry: Payload): void {
    const queued = objectIn(entry.attachment);
    if (queued.type !== 'queued_command') return;
    attached.add(textOf(queued.prompt));
    if ((queued.commandMode ?? 'prompt') === 'prompt') record.prompt(typedIn(queued.prompt, queued));
  }

  function queueOperation(entry: Payload): void {
    const text = takenFrom(queue, entry);
    if (!text) return;
    const count = record.steps.length;
    record.prompt(typedIn(text));
    for (const step of record.steps.slice(count)) leftQueue.set(step, text);
  }

  const readers = new Map<unknown, (entry: Payload) => void>(
    Object.entries({ user, assistant, attachment, 'queue-operation': queueOperation }),
  );
  for await (const entry of entries) {
    if (entry.isSidechain || seen.has(entry.uuid)) continue;
    if (entry.uuid) seen.add(entry.uuid);
    record.at(entry.timestamp);
    readers.get(entry.type)?.(entry);
  }
  return record.steps.filter((step) => !leftQueue.has(step) || !attached.has(leftQueue.get(step) ?? ''));
}
