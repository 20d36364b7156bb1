// Helpers for adapters' hook codecs. Codecs are bundled into projects, so this entry imports nothing.
import type { Action, HookEvent, HookOutput, HookReply, Payload } from './contracts/hook.ts';

export type { Action, HookCall, HookCodec, HookEvent, HookOutput, HookReply, Payload } from './contracts/hook.ts';

/** The first of `keys` whose value is a string. */
export function textIn(source: unknown, ...keys: string[]): string | undefined {
  const fields = objectIn(source);
  return keys.map((key) => fields[key]).find((value) => typeof value === 'string');
}

/** An object, whether it came as one or as JSON in a string. Anything else gives an empty one. */
export function objectIn(value: unknown): Payload {
  if (typeof value === 'object' && value !== null) return value as Payload;
  try {
    return typeof value === 'string' && value.startsWith('{') ? JSON.parse(value) : {};
  } catch {
    return {};
  }
}

export function jsonOutput(value: object): HookOutput {
  return { stdout: JSON.stringify(value) };
}

export function commandAction(
  command: string | undefined,
  more: { shell?: 'powershell'; cwd?: string } = {},
): Action[] {
  return command === undefined ? [] : [{ kind: 'command', command, ...more }];
}

export function pathAction(kind: 'read' | 'delete', path: string | undefined): Action[] {
  return path === undefined ? [] : [{ kind, path }];
}

/** The writes of a tool that creates a file or replaces text in one, under the argument names that hosts use. */
export function writeActions(input: unknown, inheritedPath?: string): Action[] {
  const fields = objectIn(input);
  const path = textIn(fields, 'file_path', 'filePath', 'path', 'notebook_path') ?? inheritedPath;
  const parts = fields.edits ?? fields.replacements;
  if (Array.isArray(parts)) return parts.flatMap((part) => writeActions(part, path));
  if (path === undefined) return [];
  const whole = textIn(fields, 'content', 'contents', 'file_text');
  if (whole !== undefined) return [{ kind: 'write', path, text: whole }];
  const text = textIn(fields, 'new_string', 'new_str', 'newString', 'new_source', 'code') ?? '';
  return [{ kind: 'write', path, text, replaces: textIn(fields, 'old_string', 'old_str', 'oldString') ?? '' }];
}

/** The writes and deletions in a `*** Begin Patch` text. */
export function patchActions(patch: string | undefined): Action[] {
  const [, ...parts] = (patch ?? '').replaceAll('\r\n', '\n').split(/^[ \t]*\*\*\* (Add|Update|Delete) File: *(.+)$/m);
  const actions: Action[] = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [verb, name = '', body = ''] = parts.slice(index, index + 3);
    const path = name.trim();
    const marked = (sign: string) =>
      body
        .split('\n')
        .flatMap((line) => (line[0] === sign ? [line.slice(1)] : []))
        .join('\n');
    const movedTo = /^\*\*\* Move to: *(.+)$/m.exec(body)?.[1]?.trim();
    if (verb === 'Delete') actions.push({ kind: 'delete', path });
    else if (verb === 'Add') actions.push({ kind: 'write', path, text: marked('+') });
    else actions.push({ kind: 'write', path, text: marked('+'), replaces: marked('-') });
    if (movedTo) actions.push({ kind: 'write', path: movedTo, text: '' });
  }
  return actions;
}

/** A call of an MCP server's tool, or of one of the host's own that may change files in a way that no other kind says. */
export function toolAction(name: string | undefined, input: unknown, server?: string): Action[] {
  return name ? [{ kind: 'tool', name, ...(server && { server }), input: objectIn(input) }] : [];
}

/** The call of a tool that is named `mcp__<server>__<tool>`, as several hosts do. Any other name gives nothing. */
export function mcpAction(name: string | undefined, input: unknown): Action[] {
  const [prefix, server, ...tool] = (name ?? '').split('__');
  return prefix === 'mcp' ? toolAction(tool.join('__'), input, server) : [];
}

/** A search tool's arguments. */
export interface Search {
  /** A file or folder, or a list of them. The default is the working directory. */
  path?: unknown;
  /** A glob, or a list of them. */
  glob?: unknown;
  pattern?: string;
  /** Whether `pattern` is plain text, and not a regular expression. */
  isLiteral?: boolean;
  seesIgnored?: boolean;
}

function textsOf(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === 'string' && item !== '');
}

/** A search that prints the lines that it finds: one action for each path and glob. */
export function searchActions({ path, glob, pattern, isLiteral, seesIgnored }: Search): Action[] {
  const paths = textsOf(path);
  // A glob that only leaves files out chooses none, and without it the search is no narrower than it really is.
  const globs = textsOf(glob).filter((each) => !each.startsWith('!'));
  const expression = isLiteral ? pattern?.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') : pattern;
  const common = { ...(expression && { pattern: expression }), ...(seesIgnored && { seesIgnored }) };
  return (paths.length > 0 ? paths : ['.']).flatMap((place): Action[] => {
    const whole = { kind: 'search', path: place, ...common } as const;
    return globs.length > 0 ? globs.map((each) => ({ ...whole, glob: each })) : [whole];
  });
}

/** A reply in the shape that several hosts share. */
export function hookSpecificReply(
  { refusal, context, resume, notice }: HookReply,
  event: HookEvent | undefined,
): HookOutput {
  if (resume) return jsonOutput({ decision: 'block', reason: resume });
  if (!refusal && !context) return jsonOutput({ systemMessage: notice });
  const decision = refusal && { permissionDecision: refusal.decision, permissionDecisionReason: refusal.reason };
  return jsonOutput({
    hookSpecificOutput: { hookEventName: event?.name ?? 'PreToolUse', ...decision, additionalContext: context },
  });
}

/** The event that a host's name stands for. */
export function eventType(names: Record<string, HookEvent['type']>, name: string): HookEvent['type'] | undefined {
  return Object.hasOwn(names, name) ? names[name] : undefined;
}

export function delegateAction(brief: string | undefined): Action[] {
  return brief === undefined ? [] : [{ kind: 'delegate', brief }];
}

/** The objects in a program's output, one to a line. Other lines are passed over. */
export function jsonLines(text: string): Payload[] {
  return text.split('\n').map((line) => objectIn(line.trim()));
}

const TRANSCRIPT_END_BYTES = 256 * 1024;

/** The last objects in a host's transcript, for what its payload leaves out. None if the file cannot be read. */
export function endOfTranscript(path: string | undefined): Payload[] {
  const fs = process.getBuiltinModule('node:fs');
  try {
    const stats = path ? fs.statSync(path) : undefined;
    if (!path || !stats?.isFile()) return [];
    const bytes = Buffer.alloc(Math.min(stats.size, TRANSCRIPT_END_BYTES));
    const file = fs.openSync(path, 'r');
    fs.readSync(file, bytes, { position: stats.size - bytes.length });
    fs.closeSync(file);
    return jsonLines(bytes.toString());
  } catch {
    return [];
  }
}
