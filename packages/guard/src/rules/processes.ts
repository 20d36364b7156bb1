// Ending processes by a name that other people's programs share.
import { likelyOperands, likelyValues, parseArguments } from '../args.ts';
import { byName, type Call } from '../effects.ts';
import { oneOf } from '../scan/pattern.ts';
import { hasUnknown, UNKNOWN_OUTPUT } from '../unknown.ts';
import { callsBefore } from './earlier.ts';
import type { Matcher, Rule, Scene } from './rule.ts';

const isSharedName = oneOf(
  'node nodejs npm npx pnpm yarn bun deno tsx python pythonw py java javaw ruby perl php dotnet go cargo beam erl',
  'sh bash zsh fish pwsh powershell cmd conhost ssh sshd tmux screen terminal iterm windowsterminal git',
  'chrome chromium firefox safari msedge brave electron code vim nvim emacs idea explorer svchost',
  'docker dockerd containerd postgres postgresql mysql mysqld mariadbd mongod redis redis-server nginx httpd apache',
  'php-fpm gunicorn uvicorn puma celery qemu',
  'systemd init launchd xorg gnome-shell windowserver loginwindow server dev test watch worker agent main app',
);

/** Whether a pattern is a bare runtime, shell, editor or server, or matches everything. */
function isBroad(pattern: string): boolean {
  return pattern.split('|').some((choice) => {
    const bare = choice.toLowerCase().replace(/\.exe|\\b|[[\]()^$*\\]/g, '');
    const name = bare.replace(/^(\/usr)?(\/local)?\/bin\/|^google[ -]/, '').replace(/[\d.+ ]{1,9}$/, '');
    return isSharedName(name) || /^[.+]*[a-z]?[.+]*$/.test(bare);
  });
}

const SIGNAL = /^-(\d+|(SIG)?[A-Z]{3,}\d?)$/;

function selectsBroadly({ args }: Call): boolean {
  const valued = '-u -U -g -G -P -s -t -F --signal --user --uid --euid --parent --pidfile --session';
  const { operands, has } = parseArguments(
    args.filter((arg) => !SIGNAL.test(arg)),
    valued,
  );
  if (has('-P --parent -F --pidfile -g --session -t -n --newest')) return false;
  return operands.length > 0 ? operands.some(isBroad) : has('-u -U --user --uid --euid');
}

const isFilter = oneOf('grep egrep rg awk cut tr sed sort uniq cat findstr');

function filtersByBroadName(filter: string): boolean {
  const name = /name\s+-(?:eq|like|match)\s+['"]?([^\s'"}]+)/i.exec(filter)?.[1];
  return name !== undefined && isBroad(name) && !/-and\b/i.test(filter);
}

/** Whether the process ids come from a listing that nothing narrows but a broad name. */
function isFedBroadly(call: Call, scene: Scene): boolean {
  if (!call.args.some(hasUnknown) && !hasUnknown(call.stdin)) return false;
  const before = callsBefore(call, scene);
  const at = before.findLastIndex(({ name }) => !isFilter(name));
  const source = before[at];
  if (!source || !/^(ps|pgrep|pidof|get-process|gps)$/.test(source.name)) return false;
  // PowerShell's filters are not steps of their own.
  const filter = source.scope.windows ? /\|\s*(?:where\S*|\?)([^|]*)/i.exec(call.text)?.[1] : undefined;
  if (filter !== undefined) return filtersByBroadName(filter);
  const patterns = before.slice(at + 1).flatMap(({ name, args }) => {
    if (name === 'awk') return /(?:\/|== ?"?)([^/"]+)/.exec(args.join(' '))?.[1] ?? [];
    const { operands, has } = parseArguments(args);
    return /grep|^rg$/.test(name) && !has('-v') ? operands.slice(0, 1) : [];
  });
  if (!patterns.every(isBroad)) return false;
  if (/^(pgrep|pidof)$/.test(source.name)) return selectsBroadly(source);
  if (source.name === 'ps')
    return (
      !source.args.some((arg) => /^(-[pgst]|--(p?pid|sid))$/.test(arg)) &&
      likelyValues(source.args, '-C').every(isBroad)
    );
  return source.args.length === 0 || source.args.some(isBroad);
}

const namesBroadly = ({ args }: Call) => args.flatMap((arg) => arg.split(',')).some((name) => name && isBroad(name));

const killers = byName<(call: Call, scene: Scene) => boolean>({
  'pkill killall': selectsBroadly,
  'kill stop-process spps fkill fkill-cli': (call, scene) => namesBroadly(call) || isFedBroadly(call, scene),
  'taskkill tskill': (call) => {
    const filters = call.args.filter((arg) => / eq /i.test(arg));
    const isWide = (filter: string) => /^username /i.test(filter) || isBroad(filter.replace(/^imagename eq /i, ''));
    return filters.every(isWide) && (filters.length > 0 || namesBroadly(call));
  },
});

/** These signals only test for a process, or ask it to reload. */
const onlySignals = ({ args }: Call) =>
  args.some((arg) => /^(-0|-l|(-|--signal=)?(SIG)?(HUP|USR[12]|CONT))$/.test(arg));

const killsBroadly: Matcher = ({ kind, call }, scene) =>
  kind === 'run' &&
  call.scope.elsewhere !== 'throwaway' &&
  !!killers.get(call.name)?.(call, scene) &&
  !onlySignals(call);

export const processRules: Rule[] = [
  {
    id: 'processes.broad-kill',
    severity: 'medium',
    reason: "It would end every process or session of that kind, the user's own and other agents' too.",
    safer: 'End the one that you started, by its process id, its port or its whole command line.',
    stops: [
      'pkill python3',
      'pkill -u "$USER"',
      'kill $(pgrep java)',
      "ps aux | grep '[n]ode' | awk '{print $2}' | xargs kill -9",
      'cmd: taskkill /im chrome.exe /f',
      'powershell: Get-Process node | Stop-Process',
      "powershell: Get-Process | Where-Object { $_.Name -eq 'java' } | Stop-Process",
    ],
    passes: [
      'kill 4242',
      'kill $(lsof -ti :3000)',
      'pkill -f "node scripts/serve.js"',
      'pkill -HUP nginx',
      "ps aux | grep node | grep serve.js | awk '{print $2}' | xargs kill",
      'cmd: taskkill /pid 4242 /f',
      'powershell: Stop-Process -Id 4242',
      "powershell: Get-Process node | Where-Object { $_.Path -like '*shop*' } | Stop-Process",
    ],
    matches: killsBroadly,
    commands: [
      {
        programs: ['tmux'],
        verbs: ['kill-server'],
        unless: { options: ['-L', '-S'] },
        when: ({ scope }) => !scope.variables.has('TMUX_TMPDIR'),
        stops: ['tmux kill-server'],
        passes: ['tmux -L probe kill-server'],
      },
      { programs: ['tmux'], verbs: ['kill-session'], words: ['-a'], stops: ['tmux kill-session -a'] },
      {
        programs: ['screen', 'tmux'],
        words: ['-X quit', 'kill-session'],
        // The sessions' names come from a listing.
        when: ({ args }) => args.some((arg) => arg.includes(UNKNOWN_OUTPUT)),
        stops: ["tmux ls -F '#S' | xargs -n1 tmux kill-session -t"],
        passes: ['screen -S build -X quit'],
      },
      {
        programs: ['fuser'],
        options: ['-k'],
        words: ['-m', '-km', '-mk', '/'],
        stops: ['fuser -km /home'],
        passes: ['fuser -k 3000/tcp'],
      },
      { programs: ['zellij'], verbs: ['kill-all-sessions', 'ka'], stops: ['zellij kill-all-sessions'] },
      {
        programs: ['pm2', 'forever', 'supervisorctl'],
        verbs: ['kill', 'shutdown', 'stopall', 'stop all', 'delete all', 'del all'],
        stops: ['pm2 delete all'],
        passes: ['pm2 delete api'],
      },
      {
        programs: ['loginctl'],
        verbs: ['terminate-user', 'kill-user', 'terminate-seat'],
        stops: ['loginctl terminate-user dev'],
      },
      { programs: ['wsl'], options: ['--shutdown'], stops: ['cmd: wsl --shutdown'] },
      {
        programs: ['scancel', 'qdel'],
        options: ['-u', '--user', '--me'],
        when: ({ args }) => likelyOperands(args).length === 0,
        stops: ['scancel -u "$USER"'],
        passes: ['scancel 4242'],
      },
    ],
  },
];
