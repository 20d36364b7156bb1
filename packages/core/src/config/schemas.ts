import { type Infer, type Schema, schema } from '../schema.ts';

const { text, filled, flag, integer, anything, choice, list, table, object } = schema;

/** From the most lenient to the most careful. */
export const profiles = ['hobby', 'startup', 'enterprise', 'critical'] as const;
export const guardLevels = ['relaxed', 'standard', 'strict'] as const;

/** The guard's rules that apply only where a config enables them. */
export const optionalGuardRules = ['git.skip-hooks', 'git.push-protected'] as const;

export type Profile = (typeof profiles)[number];
export type GuardLevel = (typeof guardLevels)[number];

const ruleFields = object(
  {},
  {
    pattern: filled(
      'A JavaScript regular expression. Alone, it is tried on the command line and on each command in it. ' +
        'With command or tool, it is tried on the arguments of that call.',
    ),
    command: filled('A program and its leading words, such as "pip install", matched on the parsed command.'),
    tool: filled('An MCP tool as server/name, such as "github/delete_*".'),
    id: text('The name that messages and exceptions use.'),
    flags: text('Flags of the regular expression, such as "i".'),
    action: choice(['ask', 'deny'], 'The default is ask.'),
    reason: text('Why the command is stopped.'),
    safer: text('What to do instead.'),
    required: flag('No exception lifts it, and a project cannot switch off or override it in a preset.'),
  },
);

/** Once it is read, a rule always has a pattern. The empty one matches any arguments. */
export type CustomRule = Infer<typeof ruleFields> & {
  pattern: string;
  /** The file that it was read from. */
  origin?: string;
};
const customRule = ruleFields as Schema<{ [Key in keyof CustomRule]: CustomRule[Key] }>;

const exception = object(
  { rule: filled('The id of the rule to lift.') },
  { paths: list(filled(), 'Lift it only for these globs.'), reason: text('Why this is safe here.') },
);

const scopedOracle = object(
  { command: filled() },
  {
    cwd: filled('The folder to run it in, from the project root.'),
    paths: list(filled(), 'Globs from the project root. It is due only when a change touches one of them.'),
  },
);

/** Where an oracle runs, and which changes call for it. */
export type OracleScope = Omit<Infer<typeof scopedOracle>, 'command'>;

// Each keyword applies to one of the two types, so a fault gets one message and not one for each alternative.
// Programs were built on the static type being text alone, so only `ConfigFile` has the other form.
const oracle = { ...scopedOracle, type: ['string', 'object'], minLength: 1 } as unknown as Schema<string>;

const config = object(
  {},
  {
    $schema: text(),
    version: integer('The format version of this file.', 1),
    profile: choice(profiles, 'Sets the guard level and what needs a person to sign off.'),
    hosts: list(filled(), 'The ids of the hosts that sync writes for.'),
    inPlace: flag('Instruction files stay where they are, and no stock skill or specialist is copied unasked.'),
    share: list(filled(), 'Instruction files of one host that every host gets. `rules share` adds to it.'),
    assets: object(
      {},
      {
        carry: flag(
          "Give the team's skills, commands, subagents, MCP servers and ignore lists to every host. The default is inPlace.",
        ),
        hosts: table(
          list(filled()),
          'The only hosts that get an asset, by its source or as kind:name, such as "server:docs".',
        ),
      },
    ),
    presets: object(
      {},
      {
        off: list(
          filled(),
          "Presets' rules, guard rules, skills, subagents and workflows to switch off, as name or preset:name. For a guard rule this needs trust.",
        ),
      },
    ),
    cloud: object(
      {},
      {
        package: filled(
          'The tarball or git URL from which cloud agents install Keelson. The default is their variable KEELSON_PACKAGE.',
        ),
      },
    ),
    adapters: list(filled(), 'Third-party adapters, as package names or paths that start with ./. Needs trust.'),
    hostOptions: table(table(anything()), "Each adapter's own settings, by host id."),
    guard: object(
      {},
      {
        level: choice(guardLevels, "Overrides the profile's level. Lowering it needs trust."),
        floor: choice(guardLevels, 'No variable, flag or personal setting goes below this level.'),
        protectedBranches: list(filled(), 'More branches, as globs, that may never be force-pushed or deleted.'),
        protectedPaths: list(filled(), 'Globs of files that an agent must not change without asking.'),
        generatedPaths: list(filled(), 'Globs of files that a tool writes, and an agent should not edit by hand.'),
        rules: list(customRule, "The project's own rules. Each needs a pattern, a command or a tool."),
        enable: list(choice(optionalGuardRules), 'Built-in rules that are off unless they are listed here.'),
        exceptions: list(exception, 'Rules to lift. Needs trust.'),
        snapshots: flag('Save uncommitted work before a risky command. Switching it off needs trust.'),
      },
    ),
    oracles: table(oracle, 'Commands whose exit status says whether the work is done, by name. Needs trust.'),
    done: object(
      {},
      { oracles: list(filled(), 'The oracles that have to pass before a conversation that changed files may stop.') },
    ),
    skills: list(filled(), 'The stock skills to install. The default is all, or with inPlace none.'),
    specialists: list(filled(), 'The stock specialists to install. The default is all, or with inPlace none.'),
    aliases: table(
      filled(),
      'Short names for commands, skills and workflows, such as "r" for "memory recall" or "bug" for "workflow:fix-bug".',
    ),
    formatters: flag(
      "Run the project's formatter and linter after an edit. Each tool needs trust. The default is true.",
    ),
    journal: flag('Keep a private journal of conversations. The default is true, and a false anywhere wins.'),
    bridge: object(
      {},
      {
        agents: table(
          object(
            {},
            { command: filled(), args: list(text(), 'With these, the prompt goes on stdin and the answer is stdout.') },
          ),
          'More agents, or another command for a host, by id. Needs trust.',
        ),
        setup: filled('A command that readies a job\'s worktree, such as "npm ci". Needs trust.'),
        mcpWrites: flag('Let MCP clients start jobs that write. Needs trust.'),
      },
    ),
    embeddings: object({}, { model: filled('A model on Hugging Face as owner/name, or a folder. Needs trust.') }),
    budgets: object(
      {},
      {
        boot: integer('Tokens of context at the start of a conversation.', 200, 20_000),
        prompt: integer('Tokens of memory delivered with a prompt.', 0, 2_000),
        touch: integer('Tokens of memory delivered when a file is first touched.', 0, 2_000),
      },
    ),
    mcp: object(
      {},
      {
        toolsets: list(filled(), 'Toolsets to offer beside the default one.'),
        onDemand: flag('Let a client load the other toolsets when it needs them. The default is true.'),
      },
    ),
  },
);

const trust = object({
  version: integer('The format version of this file.', 1),
  project: text("The project's root folder."),
  pins: table(text(), 'The SHA-256 of each trusted setting, by its name.'),
});

export type ConfigFile = Omit<Infer<typeof config>, 'oracles'> & {
  oracles?: Record<string, string | Infer<typeof scopedOracle>>;
};
export type TrustFile = Infer<typeof trust>;
export type GuardException = Infer<typeof exception>;

const aliases = object({}, { version: integer('The format version of this file.', 1), aliases: table(filled()) });

export const schemas = { config, trust, aliases };
