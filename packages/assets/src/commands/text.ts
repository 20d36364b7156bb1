// A command's text, from one host's placeholders to another's.
import type { CommandPlaceholder, HostCommands, Syntax } from '@keelson/core';
import { parseTemplate, type Template } from '../template.ts';

export type CommandText = Template<CommandPlaceholder>;
type Spelling = Pick<NonNullable<HostCommands['writer']>, 'spell' | 'escape'>;

/** For a skill, which has no placeholders. */
export const IN_WORDS: Spelling = { spell: () => undefined };

/**
 * A shell command is never handed on as one, since some hosts would run it unasked and past the guard. The agent is
 * asked to run it. Arguments inside it are placeholders like any other.
 */
export function readCommandText(text: string, syntax: Syntax<CommandPlaceholder>): CommandText {
  return parseTemplate(text, syntax).flatMap((part): CommandText => {
    if (typeof part === 'string' || part.kind !== 'output') return [part];
    return ['(run `', ...readCommandText(part.command, syntax), '` and use its output here)'];
  });
}

function inWords(placeholder: CommandPlaceholder): string {
  if (placeholder.kind === 'file') return `(read \`${placeholder.path}\`)`;
  if (placeholder.kind === 'argument') return `{argument ${placeholder.position}}`;
  return placeholder.kind === 'input' ? `{${placeholder.name}}` : '{arguments}';
}

export function spellCommandText(text: CommandText, { spell, escape: asText }: Spelling): string {
  const unfilled = new Set<string>();
  const parts = text.map((part) => {
    if (typeof part === 'string') return asText?.(part) ?? part;
    const spelled = spell(part);
    if (spelled !== undefined) return spelled;
    const words = asText?.(inWords(part)) ?? inWords(part);
    if (part.kind !== 'file') unfilled.add(words);
    return words;
  });
  if (unfilled.size === 0) return parts.join('');
  const typed = spell({ kind: 'arguments' });
  const legend = `Take ${[...unfilled].join(', ')} from what the user gave with this request`;
  return `${parts.join('')}\n\n${typed ? `${legend}: ${typed}` : `${legend}.`}`;
}
