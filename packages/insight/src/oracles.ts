import { slug } from '@keelson/core';
import type { Stack } from './schemas.ts';
import { outermost } from './stack.ts';

type Proposed = string | { command: string; cwd: string; paths: string[] };

function oraclesFor({ commands, modules }: Stack, kind: 'test' | 'lint'): [string, Proposed][] {
  const whole = commands[kind];
  if (!whole) return [];
  // Where one command covers the project, it is the one that people use.
  if (!whole.includes('(cd ')) return [[kind, whole]];
  const parts = outermost(modules, kind);
  return parts.map(({ path, ecosystem, commands: own }) => {
    const isShared = parts.filter((other) => other.path === path).length > 1;
    const name = slug([kind, path, isShared ? ecosystem : ''].join(' '), 200);
    const command = own[kind] ?? '';
    return [name, path === '.' ? command : { command, cwd: path, paths: [`${path}/**`] }];
  });
}

/** The project's test and lint commands as the config's `oracles`. Each part of a monorepo gets its own. */
export function proposedOracles(stack: Stack): Record<string, Proposed> {
  return Object.fromEntries([...oraclesFor(stack, 'test'), ...oraclesFor(stack, 'lint')]);
}
