// What in a conversation is worth offering to memory.
import type { Candidate } from '@keelson/memory';
import { type Failure, type Fix, failuresIn } from './failures.ts';
import { MASK } from './format.ts';
import type { Conversation } from './read.ts';

const MAX = { commands: 2, files: 2, commandLength: 120 };

/** Commands that teach nothing about this project, as the one that failed or as its cure. */
const ONE_OFF_COMMANDS = {
  versionControl: /(?:^|[\s;&|(])(?:git|gh|jj)\s(?!submodule|lfs)/,
  fileWork: /(?:^|[;&|] *)(?:sed|perl|awk|echo|printf|cat|mv|sleep|jq|find|ls|grep|rg)\b/,
  inlineScript: /\n|<<|\s-[ce]\s+["']| … /,
  oneObject: /\b(?=[a-f]*\d)[a-f\d]{7,}\b/,
  oneMachine: /\/(?:Users|home|tmp|var\/folders|private)\/|[A-Z]:\\Users\\/,
};

/** Files that set a project up. A change to any other is the ordinary work of making a test pass. */
const SETTINGS_FILE =
  /(?:^|\/)(?:\.env[\w.]*|\.\w+rc(?:\.\w+)?|\.[\w-]+-versions?|[\w.-]*config[\w.]*\.(?:json|[cm]?[jt]s|ya?ml|toml)|(?:docker-)?compose[\w.-]*\.ya?ml|Dockerfile|Makefile|package\.json|pyproject\.toml|requirements[\w-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?)$/;

/** An agent runs the other checks while it is at it, and they cure nothing. */
const ONLY_CHECKS = /(?:^|[\s:])(?:test|lint|typecheck|check|vet|tsc|pytest|jest|vitest)$/;

/** Tidying code cures only a check of its tidiness. */
const TIDIES = /lint|format|fmt|prettier|biome|ruff|black|clippy|check/;

const isOneOff = (command: string): boolean =>
  command.length > MAX.commandLength ||
  command.includes(MASK) ||
  Object.values(ONE_OFF_COMMANDS).some((pattern) => pattern.test(command));

const listed = (items: readonly string[]): string => items.map((item) => `\`${item}\``).join(' and ');

/** The cure in words, if it is one that could be used again. */
function cureOf(failed: string, { files, variant, ...fix }: Fix): string | undefined {
  const mayCure = (command: string) => !ONLY_CHECKS.test(command) && (!TIDIES.test(command) || TIDIES.test(failed));
  const commands = fix.commands.filter(mayCure);
  if (commands.length > MAX.commands || [...commands, variant ?? ''].some(isOneOff)) return undefined;
  if (files.length > MAX.files || !files.every((file) => SETTINGS_FILE.test(file))) return undefined;
  const steps = [
    files.length > 0 && `a change to ${listed(files)}`,
    commands.length > 0 && `running ${listed(commands)}`,
  ].filter(Boolean);
  if (steps.length === 0) return variant && `It passed as \`${variant}\`.`;
  // With a changed command line too, nobody can say which it was.
  return variant ? undefined : `It passed after ${steps.join(' and ')}.`;
}

function playbookFor({ command, error, fix }: Failure): Candidate[] {
  const cure = fix && !isOneOff(command) && cureOf(command, fix);
  // An error that names its own cure needs no playbook.
  if (!cure || fix.commands.some((each) => error.includes(each))) return [];
  const failed = error ? `\`${command}\` failed with: ${error}\n` : `\`${command}\` failed. `;
  // The same cure for the same error is one lesson, whichever command met it. So are all ways to respell a command.
  const key = `${error.replace(/\d+/g, '') || command} ${fix.variant ? command : cure}`;
  return [{ type: 'playbook', text: failed + cure, error: error || undefined, created: fix.at, key }];
}

/** What the person said to keep, and the failures whose fix could be used again. */
export function candidatesIn({ session, entries }: Conversation): Candidate[] {
  const said = entries.flatMap(({ keep = [], at }) =>
    // Said again in another conversation, it is offered again, even if it was dropped before.
    keep.map((text): Candidate => ({ type: 'preference', text, created: at, key: `${session} ${text}` })),
  );
  return [...said, ...failuresIn(entries).flatMap(playbookFor)];
}
