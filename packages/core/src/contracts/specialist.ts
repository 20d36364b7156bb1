import type { FileEdit } from './adapter.ts';

/** Reading and searching files, running commands, and changing files. */
export const specialistTools = ['read', 'run', 'write'] as const;

/** A subagent, as every host can express it. */
export interface Specialist {
  name: string;
  description: string;
  body: string;
  tools: (typeof specialistTools)[number][];
}

/** A specialist as Markdown under frontmatter, which is how most hosts want one. */
export function markdownSpecialist(
  file: string,
  { name, description, body }: Specialist,
  more: Record<string, unknown>,
): FileEdit {
  const header = Object.entries({ name, description, ...more }).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}: ${JSON.stringify(value)}`],
  );
  return { file, text: `---\n${header.join('\n')}\n---\n\n${body}\n` };
}

/** How a specialist or a delegated reviewer is asked to report. */
export const REPORT_FORMAT = `End your answer with one JSON block:

\`\`\`json
{"agent": "<you>", "scope": "<what you read>", "findings": [{"severity": "critical|high|medium|low|info", "title": "…", "evidence": "<what in the code shows it>", "confidence": "low|medium|high", "file": "<path>", "line": 1, "recommendation": "…"}], "notCovered": ["<what you did not check>"]}
\`\`\`

Report only what you can point to. An empty list is a good answer for sound code.`;
