import { type Activation, agentsFile, type Header, type HostInstructions } from '@keelson/core';

const RULES = '.github/instructions/**/*.instructions.md';

const isForReviewOnly = (header: Header) => /coding-agent|cloud-agent/.test(header.text('excludeAgent') ?? '');
const coversAll = (globs: string[]) => globs.some((glob) => /^\*\*(\/\*)?$/.test(glob));

function whenOf(globs: string[], description: string | undefined): Activation['when'] {
  if (coversAll(globs)) return 'always';
  if (globs.length > 0) return 'paths';
  return description ? 'requested' : 'manual';
}

function activation(header: Header): Activation {
  const globs = header.list('applyTo');
  const description = header.text('description');
  const excludeAgent = header.list('excludeAgent').join(', ');
  const when = whenOf(globs, description);
  return {
    when,
    paths: when === 'paths' ? globs : [],
    description,
    hosts: isForReviewOnly(header) ? ['copilot'] : undefined,
    native: excludeAgent ? { copilot: { excludeAgent } } : undefined,
  };
}

// The CLI loads a file with no scope at all times, even one that VS Code would wait to be asked for.
const loadedWhen = (key: string) => (header: Header) => {
  const globs = header.list(key);
  if (isForReviewOnly(header)) return undefined;
  return globs.length === 0 || coversAll(globs) ? ('always' as const) : ('paths' as const);
};

export const instructions = (): HostInstructions => ({
  root: 'AGENTS.md',
  mergesIdentical: true,
  loads: [
    { glob: 'AGENTS.md', nested: 'touch', imports: true },
    { glob: 'CLAUDE.md', nested: 'touch', imports: true },
    { glob: '.claude/CLAUDE.md', imports: true },
    { glob: 'GEMINI.md', nested: 'touch' },
    { glob: '.github/copilot-instructions.md', imports: true },
    { glob: RULES, when: loadedWhen('applyTo') },
    { glob: '.claude/rules/**/*.md', nested: 'touch', when: loadedWhen('paths') },
  ],
  adopts: [agentsFile, { glob: '.github/copilot-instructions.md', imports: true }, { glob: RULES, activation }],
  ruleFile({ name, when, paths, description, native }) {
    if ((when !== 'paths' && when !== 'always') || paths.some((glob) => glob.startsWith('!'))) return undefined;
    const values = { description, applyTo: when === 'always' ? '**' : paths.join(','), ...native?.copilot };
    const frontmatter = Object.entries(values).flatMap(([key, value]) =>
      value ? [`${key}: ${JSON.stringify(value)}`] : [],
    );
    return { path: `.github/instructions/${name}.instructions.md`, frontmatter };
  },
});
