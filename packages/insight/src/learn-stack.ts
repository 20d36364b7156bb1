// Finds the stack, compares it with the stored one, and stores it.
import { globMatcher, KeelsonError, layout, slug } from '@keelson/core';
import type { Stack } from './schemas.ts';
import { driftOf, findStack, storedStack, storeStack } from './stack.ts';
import { lookingAt, type ProjectOptions } from './tree.ts';

export interface LearnStackOptions extends ProjectOptions {
  /** Write nothing. It is an error if no stack is stored yet. */
  check?: boolean;
}

export interface LearntStack {
  stack: Stack;
  /** What is new or gone since the stack was last stored. */
  drift: string[];
  /** One for each new module that no scoped rule covers. */
  suggestions: string[];
}

function newModules(before: Stack, now: Stack): string[] {
  const known = new Set(['.', ...before.modules.map(({ path }) => path)]);
  return [...new Set(now.modules.map(({ path }) => path))].filter((path) => !known.has(path));
}

function suggestRule(module: string): string {
  const file = `${layout.rules}/${slug(module)}.md`;
  return `No rule covers ${module}. If it has conventions of its own, write ${file} with paths: ["${module}/**"].`;
}

async function suggestRules(root: string, modules: string[]): Promise<string[]> {
  if (modules.length === 0) return [];
  // Most runs find no new module, and need not load the rules.
  const { readRules } = await import('@keelson/rules');
  const globs = readRules(root).flatMap(({ paths }) => paths);
  const isCovered = (module: string) =>
    globs.some((glob) => glob.startsWith(`${module}/`) || globMatcher([glob])(`${module}/any`));
  return modules.filter((module) => !isCovered(module)).map(suggestRule);
}

/** Finds the stack, says how it differs from the one in `.keelson/stack.json`, and stores it there. */
export async function learnStack(options: LearnStackOptions = {}): Promise<LearntStack> {
  const looking = lookingAt(options);
  const { root } = looking;
  const before = storedStack(root);
  if (options.check && !before)
    throw new KeelsonError({ message: 'No stack is stored yet.', remedy: 'Run `keelson insight stack`.' }, 'refused');
  const stack = findStack(looking);
  const suggestions = before ? await suggestRules(root, newModules(before, stack)) : [];
  if (!options.check) storeStack(root, stack);
  return { stack, drift: before ? driftOf(before, stack) : [], suggestions };
}
