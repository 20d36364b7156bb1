import {
  type CommandFolder,
  type Fields,
  type HostAssets,
  type HostContext,
  type HostServers,
  isRecord,
  type ServerFile,
  type SettingEdit,
  type ToolKind,
  type ToolLimits,
  toolKinds,
} from '@keelson/core';
import { dollarSyntax, withoutShellMarks } from '@keelson/core/assets';
import { objectIn } from '@keelson/core/codec';
import { CONFIGS, configFile } from './instructions.ts';

/** `*_*` matches every MCP tool, as they are named `<server>_<tool>`. */
const PERMISSIONS: Record<ToolKind, string[]> = {
  read: ['read'],
  search: ['grep', 'glob'],
  edit: ['edit'],
  create: ['edit'],
  run: ['bash'],
  fetch: ['webfetch'],
  browse: ['websearch'],
  delegate: ['task'],
  mcp: ['*_*'],
};

const MCP_TOOL = /^(?!external_directory|doom_loop|plan_e)([a-z\d-]+)_([\w-]+|\*)$/i;

/** A permission with a rule for each pattern counts as denied if any of them is. */
const denies = (rule: unknown): boolean =>
  isRecord(rule) ? Object.values(rule).some(denies) : rule === 'deny' || rule === false;

function limitsOf({ tools, permission }: Fields): ToolLimits | undefined {
  // `tools` is the older form, in which writing has a switch of its own.
  const switches = objectIn(tools);
  const rules: Fields = {
    ...switches,
    ...(switches.write === false && { edit: false }),
    ...(isRecord(permission) ? permission : { '*': permission ?? switches['*'] }),
  };
  const kinds = toolKinds.filter((kind) => !PERMISSIONS[kind].some((name) => denies(rules[name] ?? rules['*'])));
  if (kinds.length === toolKinds.length) return undefined;
  const names = Object.keys(rules);
  return {
    kinds,
    mcp: names.flatMap((name) => {
      const [, server, tool] = MCP_TOOL.exec(name) ?? [];
      return server && !denies(rules[name]) ? [{ server, tool: tool === '*' ? undefined : tool }] : [];
    }),
    untranslated: names.filter((name) => isRecord(rules[name]) && denies(rules[name])),
  };
}

function fieldsFor(limits: ToolLimits | undefined): Fields {
  if (!limits) return { mode: 'subagent' };
  const allowed = limits.kinds.flatMap((kind) => PERMISSIONS[kind]);
  // Only denials, so that the user's own questions about a tool still hold. The last rule that matches decides.
  const denied = Object.values(PERMISSIONS)
    .flat()
    .filter((name) => !allowed.includes(name));
  const named = (limits.mcp ?? []).map(({ server, tool }) => [`${server}_${tool ?? '*'}`, 'allow']);
  return { mode: 'subagent', permission: Object.fromEntries([...denied.map((name) => [name, 'deny']), ...named]) };
}

function read({ command, environment, enabled, ...rest }: Fields): Fields {
  const [program, ...args] = [command ?? []].flat();
  return { ...rest, command: program, args, env: environment, disabled: enabled === false };
}

function servers({ tree }: HostContext): HostServers {
  const syntax: ServerFile['syntax'] = [
    { pattern: /\{env:(\w+)\}/g, read: ([name = '']) => ({ kind: 'variable', name }) },
    { pattern: /(\{file:[^}]*\})/g, read: ([text = '']) => ({ kind: 'private', text }) },
  ];
  return {
    files: [...new Set([configFile(tree), ...CONFIGS])].map((file) => ({ file, key: 'mcp', syntax, read })),
    lacks: ['cwd', 'onlyTools', 'exceptTools'],
    spell: (placeholder) => (placeholder.kind === 'variable' ? `{env:${placeholder.name}}` : undefined),
    write: ({ command, args = [], env, url, headers }) =>
      url ? { type: 'remote', url, headers } : { type: 'local', command: [command, ...args], environment: env },
  };
}

function hide({ tree }: HostContext, name: string): SettingEdit | undefined {
  const file = configFile(tree);
  const { permission = {} } = objectIn(tree.json(file));
  const hasRoom = isRecord(permission) && isRecord(permission.skill ?? {});
  return hasRoom ? { file, path: ['permission', 'skill', name], as: 'default', value: 'deny' } : undefined;
}

function inSettings({ tree }: HostContext): HostAssets['inSettings'] {
  return CONFIGS.flatMap((file) => {
    const { command, agent } = objectIn(tree.json(file));
    const subagents = Object.entries(objectIn(agent)).filter(
      ([, entry]) => objectIn(entry).prompt && objectIn(entry).mode !== 'primary',
    );
    return [
      ...Object.keys(objectIn(command)).map((name) => ({ kind: 'command' as const, name, file })),
      ...subagents.map(([name]) => ({ kind: 'subagent' as const, name, file })),
    ];
  });
}

/** Each folder may be named in the singular too. */
const folders = (name: string) =>
  [`.opencode/${name}s`, `.opencode/${name}`].map((folder) => ({ folder, ending: '.md', nested: true }));

export const assets = (context: HostContext): HostAssets => ({
  skills: {
    folders: ['.agents/skills', '.opencode/skills'],
    borrows: ['.claude/skills', '.opencode/skill'],
    nested: true,
    needs: ['yaml', 'fields'],
    hide: (name) => hide(context, name),
  },
  commands: {
    folders: folders('command').map((folder): CommandFolder => ({ ...folder, syntax: dollarSyntax() })),
    writer: {
      fields: ({ description }) => ({ description }),
      spell(placeholder) {
        if (placeholder.kind === 'argument') return `$${placeholder.position}`;
        return placeholder.kind === 'arguments' ? '$ARGUMENTS' : undefined;
      },
      escape: withoutShellMarks,
    },
  },
  subagents: {
    folders: folders('agent'),
    limitsOf,
    fieldsFor,
    whyNot: ({ mode, disable }) =>
      mode === 'primary' || disable === true ? 'It is a primary agent, or switched off.' : undefined,
  },
  servers: servers(context),
  inSettings: inSettings(context),
});
