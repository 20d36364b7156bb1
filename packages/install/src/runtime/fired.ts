// When each host's hook last ran in this checkout. It is the time of an empty file, which costs a hook one system call.
import { lstatSync, lutimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, layout, localFile } from '@keelson/core';

const nameOf = (host: string): string => `fired/${host.replace(/[^\w-]/g, '')}`;

export function markFired(root: string, host: string): void {
  const now = Date.now() / 1000;
  try {
    lutimesSync(join(root, layout.local, nameOf(host)), now, now);
  } catch {
    attempt(() => writeFileSync(localFile(root, nameOf(host)), ''));
  }
}

export function lastFired(root: string, host: string): string | undefined {
  return attempt(() => lstatSync(join(root, layout.local, nameOf(host))).mtime.toISOString());
}
