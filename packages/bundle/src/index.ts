import { antigravity } from '@keelson/adapter-antigravity';
import { claude } from '@keelson/adapter-claude-hooks';
import { codex } from '@keelson/adapter-codex';
import { copilot } from '@keelson/adapter-copilot';
import { cursor } from '@keelson/adapter-cursor-mdc';
import { gemini } from '@keelson/adapter-gemini';
import { opencode } from '@keelson/adapter-opencode';
import { windsurf } from '@keelson/adapter-windsurf';
import type { Adapter } from '@keelson/core';

export const adapters: readonly Adapter[] = [antigravity, claude, codex, copilot, cursor, gemini, opencode, windsurf];
