// What the loop and the standing definition of done say alike.
import type { Finding } from '@keelson/change';
import { clip, type Env } from '@keelson/core';
import { redact, redactVariables } from '@keelson/guard/redact';

const MAX_BULLETS = 20;

export const JUSTIFY =
  'Restore them and fix the code. If a change is right, keep it and tell the user why: that goes into the evidence.';

export const placed = ({ file, line, message }: Finding): string => redact(`${file}:${line}: ${message}`);

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** Empty if there are no items. */
export function bullets(heading: string, items: readonly string[]): string {
  const shown = items.slice(0, MAX_BULLETS).map((item) => `- ${item}`);
  const more = items.length > MAX_BULLETS ? [`- and ${items.length - MAX_BULLETS} more`] : [];
  return items.length > 0 ? [heading, ...shown, ...more].join('\n') : '';
}

/** The agent's last message, as it is kept in evidence. */
export const justificationIn = (answer: string | undefined, env: Env): string | undefined =>
  answer && clip(redact(redactVariables(answer, env)), 2000);
