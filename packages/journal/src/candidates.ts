// What in a conversation is worth offering to memory.
import type { Candidate } from '@keelson/memory';
import { MASK } from './entries.ts';
import { type Failure, type Fix, failuresIn } from './failures.ts';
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

const isOneOff = (command: string): boolean =>
  command.length > MAX.commandLength ||
  command.includes(MASK) ||
  Object.values(ONE_OFF_COMMANDS).some((pattern) => pattern.test(command));

const listed = (items: readonly string[]): string => items.map((item) => `\`${item}\``).join(' and ');

/** The cure in words, if it is one that could be used again. */
function cureOf({ files, variant, ...fix }: Fix): string | undefined {
  const commands = fix.commands.filter((command) => !ONLY_CHECKS.test(command));
  if (commands.length > MAX.commands || [...commands, variant ?? ''].some(isOneOff)) return undefined;
  if (files.length > MAX.files || !files.every((file) => SETTINGS_FILE.test(file))) return undefined;
  const steps = [
    files.length > 0 && `a change to ${listed(files)}`,
    commands.length > 0 && `running ${listed(commands)}`,
  ].filter(Boolean);
  const after = steps.length > 0 ? ` after ${steps.join(' and ')}` : '';
  if (variant) return `It passed as \`${variant}\`${after}.`;
  return after ? `It passed${after}.` : undefined;
}

function playbookFor({ command, error, fix }: Failure): Candidate[] {
  const cure = fix && !isOneOff(command) && cureOf(fix);
  // An error that names its own cure needs no playbook.
  if (!cure || fix.commands.some((each) => error.includes(each))) return [];
  const failed = error ? `\`${command}\` failed with: ${error}\n` : `\`${command}\` failed. `;
  // The same cure for the same error is one lesson, whichever command met it.
  const key = `${error.replace(/\d+/g, '') || command} ${cure}`;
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
