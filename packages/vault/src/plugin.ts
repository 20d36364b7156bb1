import { join } from 'node:path';
import { applyChanges, readText } from '@keelson/core';
import { requireVault, type VaultOptions } from './locate.ts';

/** Puts the capture plugin for Obsidian in the vault, or updates it, and returns its files. */
export async function installPlugin(options?: VaultOptions): Promise<string[]> {
  const vault = requireVault(options);
  const { pluginFiles } = await import('@keelson/obsidian-capture');
  applyChanges(
    vault,
    Object.entries(pluginFiles).map(([path, after]) => ({ path, before: readText(join(vault, path), path), after })),
  );
  return Object.keys(pluginFiles);
}
