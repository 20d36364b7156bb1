import {
  type Activation,
  agentsFile,
  type Header,
  type HostContext,
  type HostInstructions,
  KeelsonError,
  type LoadedFiles,
  layout,
} from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

export const CONFIG = '.devin/config.json';
const RULE_GLOBS = ['.devin/rules/**/*.md', '.windsurf/rules/**/*.md'];
const TRIGGERS = { always: 'always_on', paths: 'glob', requested: 'model_decision', manual: 'manual' } as const;

function activation(header: Header): Activation {
  const trigger = header.text('trigger')?.toLowerCase();
  const description = header.text('description');
  const paths = trigger === 'glob' || trigger === undefined ? header.list('globs') : [];
  if (trigger === 'always_on') return { when: 'always', paths, description };
  if (paths.length > 0) return { when: 'paths', paths, description };
  // With no usable trigger the host waits until someone names the rule.
  return { when: trigger === 'model_decision' && description ? 'requested' : 'manual', paths, description };
}

export function isLegacy({ options: { legacy = false } }: HostContext): boolean {
  if (typeof legacy === 'boolean') return legacy;
  throw new KeelsonError({
    file: layout.config,
    message: '"hostOptions.windsurf.legacy" is not true or false.',
    remedy: 'Correct it.',
  });
}

/**
 * Devin reads other hosts' files by default, which would bring Keelson's rules and hooks twice. It can switch off
 * only a whole vendor, so Keelson does that only where the project keeps nothing of its own there.
 */
export function vendors(context: HostContext): { reads: (vendor: string) => boolean; switchedOff: string[] } {
  const { tree, hosts } = context;
  const chosen = objectIn(objectIn(tree.json(CONFIG)).read_config_from);
  const hasEntries = (file: string, key: string) => Object.keys(objectIn(objectIn(tree.json(file))[key])).length > 0;
  const hasOwn = {
    claude: () =>
      hasEntries('.claude/settings.json', 'hooks') ||
      hasEntries('.mcp.json', 'mcpServers') ||
      tree.has('.claude/skills/**') ||
      tree.has('CLAUDE.md'),
    cursor: () => hasEntries('.cursor/mcp.json', 'mcpServers') || tree.has('.cursor/{rules,skills}/**'),
  };
  const maySwitch = hosts.includes('windsurf') && !isLegacy(context);
  const switchedOff = Object.entries(hasOwn)
    .filter(([id, has]) => maySwitch && hosts.includes(id) && !(id in chosen) && !has())
    .map(([id]) => id);
  return {
    switchedOff,
    reads: (vendor) => !isLegacy(context) && chosen[vendor] !== false && !switchedOff.includes(vendor),
  };
}

function cursorWhen(header: Header): Activation['when'] {
  if (header.flag('alwaysApply')) return 'always';
  if (header.list('globs').length > 0) return 'paths';
  return header.text('description') ? 'requested' : 'manual';
}

export function instructions(context: HostContext): HostInstructions {
  const { reads } = vendors(context);
  const borrowed: LoadedFiles[] = [
    ...(reads('claude') ? [{ glob: 'CLAUDE.md' }] : []),
    ...(reads('cursor') ? [{ glob: '.cursor/rules/*.mdc', when: cursorWhen }] : []),
  ];
  return {
    root: 'AGENTS.md',
    loads: [
      { glob: 'AGENTS.md', nested: 'touch' },
      { glob: 'AGENT.md' },
      { glob: '.windsurfrules' },
      ...RULE_GLOBS.map((glob) => ({
        glob,
        nested: 'touch' as const,
        when: (header: Header) => activation(header).when,
      })),
      ...borrowed,
    ],
    adopts: [
      agentsFile,
      { glob: 'AGENT.md' },
      { glob: '.windsurfrules' },
      ...RULE_GLOBS.map((glob) => ({ glob, nested: true, activation })),
    ],
    // 32 KiB is documented, but text was seen to be cut from about 15,000 bytes.
    limit: isLegacy(context) ? { bytes: 12_000, per: 'file' } : { bytes: 15_000, per: 'total', approximate: true },
    hookDelivers: isLegacy(context) ? 'nothing' : undefined,
    ruleFile({ name, when, paths, description }) {
      if (paths.some((glob) => glob.startsWith('!'))) return undefined;
      const details = [
        description && `description: ${JSON.stringify(description)}`,
        when === 'paths' && `globs: ${paths.join(',')}`,
      ];
      const folder = isLegacy(context) ? '.windsurf' : '.devin';
      return {
        path: `${folder}/rules/${name.replaceAll('/', '--')}.md`,
        frontmatter: [`trigger: ${TRIGGERS[when]}`, ...details.flatMap((line) => line || [])],
      };
    },
  };
}
