// What is kept of a step: little, and no secret.
import { type Env, plainText, projectPath, type Step } from '@keelson/core';
import { isReadOnly } from '@keelson/guard';
import { redact, redactVariables } from '@keelson/guard/redact';
import { failureLine, looksFailed } from '@keelson/loop/failure';
import { type JournalEntry, MASK } from './format.ts';
import { ownWords, withoutHostText } from './own-words.ts';
import { statementsIn } from './statements.ts';

export interface Scene {
  root: string;
  env: Env;
  branch?: string;
  /** The files that a command changed, by their absolute paths. */
  changed?: readonly string[];
}

type Content = Pick<JournalEntry, 'text' | 'keep' | 'files' | 'error'>;

const MAX_CHARACTERS = { read: 64_000, prompt: 1_500, answer: 2_000, command: 400, error: 200 };
const MAX_FILES = 50;
// The guard knows a secret by its shape or by its place in code. People also just say it.
const SPOKEN_SECRET =
  /\b((?:password|passphrase|passcode|secret|token|pin|(?:api|access|license) key)\b[^.\n]{0,40}? (?:is|was|to) +)(\S+)/gi;
const ORDINARY_WORD = /^(?:\p{L}\p{Ll}*(?:-\p{Ll}+)*|`?\$?[A-Z]+(?:_[A-Z]+)+`?|\d{1,3})[.,;:!?)]*$/u;

/** The start and the end of a text, which say most about it. */
function ends(text: string, length: number): string {
  if (text.length <= length) return text;
  // A word that is cut in two may be part of a secret, which could no longer be known.
  const [start, end] = [text.slice(0, length / 2), text.slice(-length / 2)];
  return `${start.replace(/[!-~]{1,200}$/, '')} … ${end.replace(/^[!-~]{1,200}/, '')}`;
}

export function masked(text: string, env: Env): string {
  return redact(redactVariables(ends(plainText(text), MAX_CHARACTERS.read), env)).replace(
    SPOKEN_SECRET,
    (whole, lead: string, value: string) => (ORDINARY_WORD.test(value) ? whole : lead + MASK),
  );
}

function promptContent(prompt: string, env: Env): Content | undefined {
  const sent = masked(prompt, env);
  const text = ends(withoutHostText(sent).trim(), MAX_CHARACTERS.prompt);
  if (text === '') return undefined;
  const keep = statementsIn(ownWords(sent)).filter((statement) => !statement.includes(MASK));
  return { text, keep: keep.length > 0 ? keep : undefined };
}

function commandContent({ command, failed, output }: Step & { kind: 'command' }, scene: Scene): Content | undefined {
  // Looking for something and not finding it is no failure of the work.
  if (isReadOnly(command)) return undefined;
  // A pipeline has the status of its last program, which is usually `tail`.
  const isStatusHidden = failed === undefined || /\|\s*(tail|head|tee|grep|cat)\b/.test(command);
  const hasFailed = failed || (isStatusHidden && looksFailed(output));
  return {
    text: ends(masked(command, scene.env).trim(), MAX_CHARACTERS.command),
    files: projectFiles(scene.changed ?? [], scene.root),
    error: hasFailed ? failureLine(masked(output, scene.env)).slice(0, MAX_CHARACTERS.error) : undefined,
  };
}

function projectFiles(paths: readonly string[], root: string): string[] | undefined {
  const files = paths.flatMap((path) => projectPath(root, path) || []).slice(0, MAX_FILES);
  return files.length > 0 ? files : undefined;
}

function contentOf(step: Step, scene: Scene): Content | undefined {
  if (step.kind === 'prompt') return promptContent(step.text, scene.env);
  if (step.kind === 'command') return commandContent(step, scene);
  if (step.kind === 'answer') return { text: ends(masked(step.text, scene.env).trim(), MAX_CHARACTERS.answer) };
  const files = projectFiles([step.path], scene.root);
  return files && { files };
}

/** The journal's entries for some steps. A step that is not worth keeping has none. */
export function entriesOf(steps: readonly Step[], scene: Scene): JournalEntry[] {
  return steps.flatMap((step) => {
    const content = contentOf(step, scene);
    const { kind, at = new Date().toISOString() } = step;
    return content ? [{ version: 1, at, kind, branch: scene.branch, ...content }] : [];
  });
}
