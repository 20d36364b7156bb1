import { type Activation, agentsFile, type Header, type HostInstructions } from '@keelson/core';

const RULE_GLOBS = ['.agents/rules/*.md', '.agent/rules/*.md'];
const TRIGGERS = { always: 'always_on', paths: 'glob', requested: 'model_decision', manual: 'manual' } as const;

function activation(header: Header): Activation {
  const [trigger, description] = [header.text('trigger')?.toLowerCase(), header.text('description')];
  const paths = trigger === 'glob' ? header.list('globs') : [];
  if (trigger === 'always_on') return { when: 'always', paths, description };
  if (paths.length > 0) return { when: 'paths', paths, description };
  // The host drops a rule with no usable trigger, so such a rule was never in force.
  return { when: trigger === 'model_decision' && description ? 'requested' : 'manual', paths, description };
}

export const instructions = (): HostInstructions => ({
  root: 'AGENTS.md',
  loads: [
    { glob: 'AGENTS.md' },
    { glob: 'GEMINI.md' },
    ...RULE_GLOBS.map((glob) => ({ glob, when: (header: Header) => activation(header).when })),
  ],
  adopts: [agentsFile, { glob: 'GEMINI.md' }, ...RULE_GLOBS.map((glob) => ({ glob, activation }))],
  limit: { bytes: 24_000, per: 'file' },
  hookDelivers: 'at the start',
  ruleFile({ name, when, paths, description }) {
    if (paths.some((glob) => glob.startsWith('!'))) return undefined;
    // Globs are matched against absolute paths.
    const globs = when === 'paths' && paths.map((glob) => glob.replace(/^(\*\*\/|\.?\/)?/, '**/')).join(',');
    const details = Object.entries({ globs, description }).flatMap(([key, value]) =>
      value ? [`${key}: ${JSON.stringify(value)}`] : [],
    );
    return {
      path: `.agents/rules/${name.replaceAll('/', '--')}.md`,
      frontmatter: [`trigger: ${TRIGGERS[when]}`, ...details],
    };
  },
});
