// The steps of one chat. The format is in packages/core/src/services/chatRecordingTypes.ts of google-gemini/gemini-cli.
import {
  isSlashCommand,
  objectsIn,
  type Recorder,
  recorder,
  type Step,
  textOf,
  withoutElements,
} from '@keelson/adapter-kit/history';
import { type Action, objectIn, type Payload, textIn } from '@keelson/core/codec';

interface Message {
  type: unknown;
  time: unknown;
  text: string;
  /** What the person typed, where that differs from what was sent. */
  shown: string;
  calls: Call[];
}

type Call = { command: string | undefined; reply: string } | { changes: Action[] };

/** What Gemini CLI sends in the person's name. */
const OWN_MESSAGES = [
  /^Please continue\.$/,
  /^System: /,
  /^I ran the following shell command:/,
  /^Here is (the user's editor context|a summary of changes in the user's editor context)/,
  /<state_snapshot>/,
];
const ATTACHED_FILES = '--- Content from referenced files ---';
/** What the person typed while the agent worked. */
const STEERING = /^User steering update:\n<user_input>\n([\s\S]*?)\n<\/user_input>/;
const AFTER_SUMMARY = 'Got it. Thanks for the additional context!';

function callOf({ name, args, status, result }: Payload): Call {
  if (name === 'run_shell_command' && status !== 'cancelled') {
    const { response } = objectIn(objectsIn(result)[0]?.functionResponse);
    return { command: textIn(args, 'command'), reply: textIn(response, 'output', 'error') ?? '' };
  }
  const hasWritten = status === 'success' && (name === 'write_file' || name === 'replace');
  const path = hasWritten ? textIn(args, 'file_path') : undefined;
  return { changes: path ? [{ kind: 'write', path, text: '' }] : [] };
}

/** Only what a step needs, since every message is held until the end of the file. */
function messageOf({ type, timestamp, content, displayContent, toolCalls }: Payload): Message {
  const parts = objectsIn(content);
  const text = textOf(typeof content === 'string' ? content : parts.filter(({ thought }) => !thought));
  const isResult = parts.some(({ functionResponse }) => functionResponse);
  return {
    type: isResult && !STEERING.test(text) ? 'result' : type,
    time: timestamp,
    text,
    shown: textOf(displayContent),
    calls: objectsIn(toolCalls).map(callOf),
  };
}

function typedIn({ text, shown }: Message, lastShown: string): string {
  const steering = STEERING.exec(text)?.[1];
  if (steering) return steering;
  // When a hook or the CLI sends the agent back to work, the message is shown as the prompt that began the turn.
  if (shown && shown === lastShown && !text.includes(shown)) return '';
  const [words = ''] = (shown || text).split(ATTACHED_FILES);
  const typed = withoutElements(words, ['session_context', 'hook_context']).trim();
  return isSlashCommand(typed) || OWN_MESSAGES.some((own) => own.test(typed)) ? '' : typed;
}

function recordCommand(record: Recorder, command: string | undefined, reply: string): void {
  const report = withoutElements(reply, ['hook_context'])
    .replace(/<\/?untrusted_context>/g, '')
    .trim();
  if (/^Command (is running in|moved to) background/.test(report)) record.command(command, undefined, report);
  if (report.startsWith('Command was automatically cancelled')) record.command(command, true, report);
  // Any other reply without these labels is a refusal, or tells of an interrupt.
  if (!/^(Output|Command|Exit Code): /.test(report)) return;
  const lines = report.split('\n');
  const lastOfOutput = lines.findLastIndex(
    (line) => !/^(Error|Exit Code|Signal|Background PIDs|Process Group PGID): /.test(line),
  );
  const failed = lines.slice(lastOfOutput + 1).some((line) => /^(Exit Code|Signal): -?[1-9]/.test(line));
  const output = lines.filter((line, index) => index <= lastOfOutput || line.startsWith('Error: ')).join('\n');
  record.command(command, failed, output.replace(/^Output: /, ''));
}

function recordReply(record: Recorder, { text, calls }: Message, cwd: string): void {
  if (text !== AFTER_SUMMARY) record.said(text);
  for (const call of calls) {
    record.wentOn();
    if ('changes' in call) record.changed(call.changes, cwd);
    else recordCommand(record, call.command, call.reply);
  }
}

function stepsOf(messages: Iterable<Message>, cwd: string): Step[] {
  const record = recorder();
  let lastShown = '';
  for (const message of messages) {
    record.at(message.time);
    if (message.type === 'gemini') recordReply(record, message, cwd);
    if (message.type !== 'user') continue;
    const typed = typedIn(message, lastShown);
    record.prompt(typed);
    if (!STEERING.test(message.text)) lastShown = message.shown || typed;
  }
  return record.steps;
}

/** Plays a chat's log. What compression later removes or shortens is kept as it was first written. */
export async function chatOf(
  entries: AsyncIterable<Payload> | Payload[],
  cwd: string,
): Promise<{ header: Payload; steps: Step[] }> {
  const messages = new Map<unknown, Message>();
  let header: Payload | undefined;
  for await (const entry of entries) {
    if (entry.sessionId) header ??= entry;
    if (entry.id) messages.set(entry.id, messageOf(entry));
    const listed = objectsIn(entry.messages ?? objectIn(entry.$set).messages).filter(({ id }) => !messages.has(id));
    for (const message of listed) messages.set(message.id, messageOf(message));
    if (!messages.has(entry.$rewindTo ?? null)) continue;
    const ids = [...messages.keys()];
    for (const id of ids.slice(ids.indexOf(entry.$rewindTo))) messages.delete(id);
  }
  return { header: header ?? {}, steps: stepsOf(messages.values(), cwd) };
}
