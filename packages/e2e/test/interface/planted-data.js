// Changes to make in a copy of today's interface, to see that the check tells a loss from an addition.

const sync = (today) => today.commands.sync;
const config = (today) => today.config.properties;
const profileFlag = (today) => today.commands.init.flags.properties['--profile'];
const remove = (list, item) => list.splice(list.indexOf(item), 1);
const set = Object.assign;

/** By the sentence that each has to bring. */
export const losses = {
  'entry point @keelson/core/lock is gone': (today) => delete today.exports['@keelson/core/lock'],
  'entry point @keelson/core: export slug is gone': (today) => remove(today.exports['@keelson/core'], 'slug'),
  'command sync is gone': (today) => delete today.commands.sync,
  'command sync: --pull is gone': (today) => delete sync(today).flags.properties['--pull'],
  'command sync: --pull changed type': (today) => set(sync(today).flags.properties['--pull'], { type: 'string' }),
  'command sync: --pull became required': (today) => set(sync(today).flags, { required: ['--pull'] }),
  'command init: --profile lost the choice hobby': (today) => remove(profileFlag(today).enum, 'hobby'),
  'command guard check: --batch is gone': (today) => delete today.commands['guard check'].flags.properties['--batch'],
  'command memory add: positional text is gone or has moved': (today) =>
    today.commands['memory add'].positionals.unshift('kind'),
  'command sync: output rules is gone': (today) => delete sync(today).output.properties.rules,
  'command sync: output rules changed type': (today) => set(sync(today).output.properties.rules, { type: 'array' }),
  'command sync: output changes[] path became optional': (today) =>
    remove(sync(today).output.properties.changes.items.required, 'path'),
  'tool memory_recall is gone': (today) => delete today.tools.memory_recall,
  'tool memory_recall: left the toolset default': (today) => set(today.tools.memory_recall, { toolset: 'other' }),
  'tool memory_recall: query is gone': (today) => delete today.tools.memory_recall.input.properties.query,
  'tool memory_recall: query has a tighter maxLength': (today) =>
    set(today.tools.memory_recall.input.properties.query, { maxLength: 9 }),
  'config guard snapshots is gone': (today) => delete config(today).guard.properties.snapshots,
  'config budgets boot has a tighter minimum': (today) => set(config(today).budgets.properties.boot, { minimum: 500 }),
  'config hosts[] has a tighter enum': (today) => set(config(today).hosts.items, { enum: ['codex'] }),
  'config oracles * changed type': (today) => set(config(today).oracles, { additionalProperties: { type: 'object' } }),
  'config has a tighter additionalProperties': (today) => set(today.config, { additionalProperties: false }),
  'executable keelson-codex in @keelson/adapter-codex is gone': (today) =>
    remove(today.names.executable, 'keelson-codex in @keelson/adapter-codex'),
  'global flag -y is gone': (today) => remove(today.names['global flag'], '-y'),
  'route GET /events/pull is gone': (today) => remove(today.names.route, 'GET /events/pull'),
};

export function addAndWiden(today) {
  today.exports['@keelson/core'].push('planted');
  today.commands.planted = sync(today);
  sync(today).flags.properties['--planted'] = { type: 'string' };
  sync(today).positionals.push('planted');
  sync(today).output.properties.planted = { type: 'string' };
  sync(today).output.required.push('planted');
  sync(today).output.properties.mode.enum.push('planted');
  profileFlag(today).enum.push('planted');
  today.tools.memory_recall.input.required = [];
  for (const tool of Object.values(today.tools)) tool.toolset = 'default';
  config(today).planted = { type: 'string' };
  set(config(today).budgets.properties.boot, { type: 'number', minimum: 0 });
  config(today).formatters = { anyOf: [config(today).formatters, { type: 'array' }] };
  today.names.route.push('GET /planted');
}
