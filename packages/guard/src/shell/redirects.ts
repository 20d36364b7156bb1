// Where a POSIX command's redirections take its input from, and send its output.
import type { Redirection } from 'unbash';
import type { Analysis, Call } from '../effects.ts';
import { contentOf, redirectTo, touch } from '../programs/touch.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { type Expansion, formsOf } from './words.ts';

type HereDoc = Extract<Redirection, { type: 'HereDoc' }>;
type FileRedirection = Exclude<Redirection, { type: 'HereDoc' | 'HereString' }>;

interface Output {
  path: string;
  append: boolean;
  isStdout: boolean;
}

/** `stdin` is undefined if none of them gives any. */
export function openRedirects(
  redirects: readonly Redirection[],
  call: Call,
  expansion: Expansion,
  analysis: Analysis,
): { stdin: string | undefined; outputs: Output[] } {
  const outputs: Output[] = [];
  let stdin: string | undefined;
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') {
      stdin = documentOf(redirect, expansion);
      continue;
    }
    const targets = redirect.target ? formsOf(redirect.target, expansion, true) : [];
    if (redirect.type === 'HereString') stdin = targets.join('\n');
    else if (redirect.operator === '<') stdin = readFiles(targets, call, analysis);
    else outputs.push(...outputsOf(redirect, targets));
  }
  return { stdin, outputs };
}

export function writeOutputs(outputs: readonly Output[], stdout: string, call: Call, analysis: Analysis): void {
  for (const { path, append, isStdout } of outputs)
    redirectTo(analysis, path, isStdout ? stdout : UNKNOWN_OUTPUT, append, call);
}

function documentOf({ body, delimiter }: HereDoc, expansion: Expansion): string {
  const parts = delimiter?.quoted ? undefined : body.parts;
  return formsOf({ text: '', value: body.text, parts }, expansion, true).join('\n');
}

function readFiles(paths: string[], call: Call, analysis: Analysis): string {
  // A loop that reads a file line by line shows none of it by itself.
  if (!/^(while|\.|source|wc)\b/.test(call.text)) touch(analysis, 'read', paths, call);
  return contentOf(analysis, paths, call.scope);
}

function outputsOf({ operator, descriptor }: FileRedirection, targets: string[]): Output[] {
  const namesDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(targets[0] ?? '');
  if (namesDescriptor) return [];
  const isStdout = descriptor?.type !== 'FileDescriptor' || descriptor.value === 1;
  return targets.map((path) => ({ path, append: /^&?>>$|<>/.test(operator), isStdout }));
}
