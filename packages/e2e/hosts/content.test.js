import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installed, occurrences } from '../test/helpers.js';
import { drive, realHosts } from './drive.js';

test.each(realHosts)('$name lists each skill once, and no specialist twice', async (adapter) => {
  const project = installed(
    { '.keelson/skills/own-skill/SKILL.md': '---\ndescription: Ours: the tide table\n---\nRead it.' },
    'all',
  );
  const { requests, output } = await drive(adapter, project, []);
  const lines = (requests[0] ?? output).split('\n');
  const names = readdirSync(join(project.root, '.agents/skills'));
  expect(names).toContain('own-skill');
  for (const name of names)
    expect(
      lines.filter((line) => new RegExp(`^\\s*(- ${name}[: ]|<name>${name}</name>)`).test(line)),
      name,
    ).toHaveLength(1);
  // Gemini offers a project's subagents only once a person has acknowledged them.
  expect(occurrences(requests[0], 'Maps the code that a task touches'), 'scout').toBe(adapter.id === 'gemini' ? 0 : 1);
  expect(output).not.toMatch(/(failed to load|invalid|error loading).*agent/i);
});
