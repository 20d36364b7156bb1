import { layout } from '@keelson/core';
import type { Draft } from '../draft.ts';
import { sameValue } from '../settings/entries.ts';
import { json, setKey } from '../settings/json.ts';
import { styleOf } from '../style/house-style.ts';

export function writeConfig(draft: Draft, values: Record<string, unknown>): void {
  const style = styleOf(draft, layout.config);
  let text = draft.read(layout.config) ?? json.blank.replace('\n', style.lineEnding);
  const current = Object(json.parse(text, layout.config));
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && !sameValue(current[key], value)) text = setKey(text, key, value, style);
  }
  draft.write(layout.config, text);
}
