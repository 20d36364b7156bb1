// A host shows a subagent's brief when it is delegated, and takes context for it only when it starts.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, layout, listFolder, localFile, readText, writeAtomically } from '@keelson/core';
import { redact } from '@keelson/guard/redact';

const KEPT_MS = 60_000;

export function keepBrief(root: string, session: string, brief: string): void {
  writeAtomically(
    localFile(root, `briefs/${Date.now()}-${process.pid}-${fingerprint(session)}`),
    redact(brief.slice(0, 8000)),
  );
}

/** The oldest brief of this conversation that no subagent has taken. */
export function takeBrief(root: string, session: string): string | undefined {
  for (const name of listFolder(join(root, layout.local, 'briefs'))
    .map((item) => item.name)
    .sort()) {
    const isExpired = Date.now() - Number.parseInt(name, 10) > KEPT_MS;
    if (!isExpired && !name.endsWith(fingerprint(session))) continue;
    const path = localFile(root, `briefs/${name}`);
    const brief = readText(path);
    rmSync(path, { force: true });
    if (!isExpired) return brief;
  }
  return undefined;
}
