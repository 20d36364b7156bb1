import type { Handoff } from './schemas.ts';

/** A handoff as Markdown. */
export function renderHandoff({ task, written, goal, state, decisions, next, verification, records }: Handoff): string {
  const list = (items: string[] = []) => items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');
  const sections = {
    Goal: goal,
    State: state,
    Decisions: list(decisions),
    'Next steps': list(next),
    Verification: verification,
    Records: list(records),
  };
  const filled = Object.entries(sections).filter(([, text]) => text);
  return `# Handoff: ${task}\n\nWritten ${written.slice(0, 10)}.\n\n${filled.map(([heading, text]) => `## ${heading}\n\n${text}\n`).join('\n')}`;
}
