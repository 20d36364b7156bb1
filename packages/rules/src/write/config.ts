import { layout } from '@keelson/core';
import type { Draft } from '../draft.ts';
import { json, setKey } from '../settings/json.ts';

export function writeConfig(draft: Draft, values: Record<string, unknown>): void {
  let text = draft.read(layout.config) ?? json.blank;
  const current = Object(json.parse(text, layout.config));
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && JSON.stringify(current[key]) !== JSON.stringify(value)) text = setKey(text, key, value);
  }
  draft.write(layout.config, text);
}
