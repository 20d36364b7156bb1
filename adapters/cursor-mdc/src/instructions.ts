import { type Activation, agentsFile, type Header, type HostInstructions } from '@keelson/core';

const RULES = '.cursor/rules/**/*.mdc';

function activation(header: Header): Activation {
  const description = header.text('description');
  if (header.flag('alwaysApply')) return { when: 'always', paths: [], description };
  const paths = header.list('globs');
  if (paths.length > 0) return { when: 'paths', paths, description };
  return { when: description ? 'requested' : 'manual', paths, description };
}

export const instructions = (): HostInstructions => ({
  root: 'AGENTS.md',
  mergesIdentical: true,
  loads: [
    { glob: 'AGENTS.md', nested: 'touch' },
    { glob: 'CLAUDE.md' },
    { glob: '.cursorrules' },
    { glob: RULES, nested: 'touch', when: (header) => activation(header).when },
  ],
  adopts: [agentsFile, { glob: '.cursorrules' }, { glob: RULES, nested: true, activation }],
  // Cursor does not read this header as YAML: quotes become part of a pattern, and a space after a comma breaks it.
  ruleFile({ name, when, paths, description }) {
    if (paths.some((glob) => glob.startsWith('!'))) return undefined;
    const values = {
      description: when === 'manual' ? '' : description,
      globs: when === 'paths' ? paths.join(',') : '',
      alwaysApply: when === 'always',
    };
    return {
      path: `.cursor/rules/${name}.mdc`,
      frontmatter: Object.entries(values).map(([key, value]) => `${key}: ${value ?? ''}`.trimEnd()),
    };
  },
});
