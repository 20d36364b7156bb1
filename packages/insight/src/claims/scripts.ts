// Commands that name a package script or a make target that does not exist.
import { inOrder } from '../patterns.ts';
import type { Mention } from './mentions.ts';
import type { Page, Suspect } from './suspect.ts';

const COMMAND_START = /^|[$>&;] */;
const RUN = /npm run(?:-script)? |(?:pnpm|yarn|bun) run /;
const SCRIPT_NAME = /(\w[\w:-]*)(?=\s|$)/;
const NOT_ELSEWHERE = /(?!.*(?:--prefix|--workspace|--filter))/;
const RUNS_SCRIPT = inOrder([COMMAND_START, RUN, SCRIPT_NAME, NOT_ELSEWHERE]);
const MAKES_TARGET = /^(?:\$ )?make ([a-z][\w-]*)\s*(?:#|$)/;

function isMissing(script: string, { source, repository: { scripts, versions } }: Page): boolean {
  const isDependency = versions.has(script);
  // A text that shows how to add the script is about its reader's project.
  const isShown = source.includes(`"${script}"`);
  return scripts !== undefined && !scripts.has(script) && !isDependency && !isShown;
}

export function scriptSuspects({ text }: Mention, page: Page): Suspect[] {
  const script = RUNS_SCRIPT.exec(text.trim())?.[1];
  if (script && isMissing(script, page))
    return [{ kind: 'script', claim: script, message: 'No package.json has this script.' }];
  const target = MAKES_TARGET.exec(text.trim())?.[1];
  const { targets } = page.repository;
  if (target && targets && !targets.has(target))
    return [{ kind: 'script', claim: `make ${target}`, message: 'The Makefile has no such target.' }];
  return [];
}
