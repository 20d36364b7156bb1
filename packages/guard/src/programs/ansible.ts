// Ansible's ad hoc commands. Only a few modules take shell text, and the rest take `key=value` settings.
import { parseArguments } from '../args.ts';
import { byName, type Program } from '../effects.ts';
import { UNKNOWN_OUTPUT } from '../unknown.ts';
import { movedTo, runScript } from './hand-on.ts';

type Settings = Record<string, string | undefined>;

const VALUED =
  '-m --module-name -a --args -i --inventory -l --limit -u --user -e --extra-vars -f --forks -c --become-user';

const ifAbsent = ({ state }: Settings, ...words: string[]) => (state === 'absent' ? words : []);

/** The command that does what a module would, for the modules that can do lasting harm. */
const modules = byName<(settings: Settings) => string[]>({
  'file win_file': (given) => ifAbsent(given, 'rm', '-r', '--', given.path ?? given.dest ?? given.name ?? ''),
  'service systemd systemd_service win_service': ({ state, name = '' }) =>
    state === 'stopped' ? ['systemctl', 'stop', name] : [],
  'postgresql_db mysql_db': (given) => ifAbsent(given, 'dropdb', given.name ?? given.db ?? ''),
  'postgresql_query mysql_query': ({ query = '' }) => ['psql', '-c', query],
  user: (given) => ifAbsent(given, 'userdel', given.name ?? ''),
  docker_container: (given) => ifAbsent(given, 'docker', 'rm', given.name ?? ''),
  docker_volume: (given) => ifAbsent(given, 'docker', 'volume', 'rm', given.name ?? ''),
  lvol: (given) => ifAbsent(given, 'lvremove', given.lv ?? ''),
  filesystem: ({ dev = '' }) => ['mkfs', dev],
  'reboot win_reboot shutdown': () => ['reboot'],
});

function settingsIn(text: string): Settings {
  const pairs = text.matchAll(/(?<!\w)(\w+)(?:=|": ?)(?:"([^"]*)"|'([^']*)'|(\S*))/g);
  return Object.fromEntries([...pairs].map(([, key, double, single, bare]) => [key, double ?? single ?? bare]));
}

export const ansible: Program = (call, analysis) => {
  const { operands, values, has } = parseArguments(call.args, VALUED);
  if (has('-C --check --list-hosts')) return UNKNOWN_OUTPUT;
  const module = values('-m --module-name')[0]?.split('.').at(-1) ?? 'command';
  const [text = ''] = values('-a --args');
  const there = movedTo(call, [...operands, ...values('-i --inventory -l --limit')]);
  if (/^(command|shell|raw)$/.test(module)) return runScript(text, 'posix', there, analysis);
  if (/^win_(command|shell)$/.test(module)) return runScript(text, 'powershell', there, analysis);
  return analysis.run(modules.get(module)?.(settingsIn(text)) ?? [], there) || UNKNOWN_OUTPUT;
};
