// Text that other tools write. It stays theirs: Keelson never moves it, and writes nothing where they would.
import { type AdoptedFiles, isRecord, plainText, type Tree } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import type { Host } from '../model/hosts.ts';

/** Tools that compile rules as Keelson does. With no list of targets, one writes for every host. */
const COMPILERS = [
  { name: 'rulesync', marker: '.rulesync/**', config: 'rulesync.jsonc', targetsKey: 'targets' },
  { name: 'ruler', marker: '.ruler/**', config: '.ruler/ruler.toml', targetsKey: 'default_agents' },
];

export interface Compiler {
  name: string;
  /** The ids of the hosts that it writes for. */
  hosts: string[];
  writes(file: string): boolean;
}

function targetsIn(value: unknown): string[] {
  if (isRecord(value)) return Object.keys(value);
  return Array.isArray(value) ? value.map((target) => String(target).toLowerCase()) : ['*'];
}

const names = (target: string, { id, markers }: Host) =>
  target === '*' || target.startsWith(id) || markers.includes(`.${target}`);

function filesFor(target: string, hosts: readonly Host[]): AdoptedFiles[] {
  const isTarget = (host: Host) => names(target, host);
  const wantsShared = (host: Host) => target.startsWith('agents') || (isTarget(host) && !host.instructions.ruleFile);
  return hosts.flatMap((host) =>
    host.instructions.adopts.filter(({ shared, glob }) =>
      shared ? wantsShared(host) && glob === host.instructions.root : isTarget(host),
    ),
  );
}

export function compilersIn(tree: Tree, hosts: readonly Host[]): Compiler[] {
  return COMPILERS.filter(({ marker, config }) => tree.has(config) || tree.has(marker)).map(
    ({ name, config, targetsKey }) => {
      const targets = targetsIn(Object(tree.json(config))[targetsKey]);
      const globs = targets.flatMap((target) => filesFor(target, hosts)).map(({ glob }) => glob);
      const served = hosts.filter((host) => targets.some((target) => names(target, host))).map(({ id }) => id);
      return { name, hosts: served, writes: picomatch([...new Set(globs)], { dot: true }) };
    },
  );
}

const OPENS_BLOCK = /<!--[^>\n]{0,80}?(?<![a-z])(begin|start)(?![a-z])[^>\n]{0,120}-->/i;
const CLOSES_BLOCK = /<!--[^>\n]{0,80}?((?<![a-z])end(?![a-z])|\s\/\w)[^>\n]{0,120}-->/i;
const TAGGED_BLOCK = /^<([a-z]+(?:-[a-z]+)*-context)>\s*$/m;
const BANNERS = [
  /^<!--.*\b((auto-?)?generated|do not edit)\b/i,
  /^\W*(this (file|document) (is|was) )?(auto(matically)?[- ]?)?generated (by|from|with)\b/i,
  /^\W*(auto-?generated|generated file)\b/i,
];

/** The line by which a file says that a tool writes all of it. */
export function bannerIn(body: string): string | undefined {
  const opening = plainText(body.slice(0, 2000)).split('\n').filter(Boolean).slice(0, 4);
  const end = opening.findIndex((line) => OPENS_BLOCK.test(line));
  return opening.slice(0, end < 0 ? undefined : end).find((line) => BANNERS.some((banner) => banner.test(line)));
}

/** The marker that opens a part of a file which a tool keeps up to date. */
export function foreignBlockIn(body: string): string | undefined {
  const opening = OPENS_BLOCK.exec(body);
  if (opening && CLOSES_BLOCK.test(body.slice(opening.index + opening[0].length))) return opening[0];
  return TAGGED_BLOCK.exec(body)?.[0].trim();
}

/** A memory tool's notes of recent work are nobody's instructions. */
export function withoutToolContext(body: string): string {
  const opening = TAGGED_BLOCK.exec(body);
  const closing = `</${opening?.[1]}>`;
  const end = opening ? body.indexOf(closing, opening.index) : -1;
  return end < 0 ? body : body.slice(0, opening?.index) + body.slice(end + closing.length);
}
