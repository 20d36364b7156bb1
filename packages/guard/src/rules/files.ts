import type { FileEffect } from '../effects.ts';
import { baseName, inProject, isGlob, isWithin, reachOf, wholeOf } from '../paths.ts';
import { isCache, isJunk, isLockfile, isOutput, isSystem, isVital } from '../places.ts';
import type { Facts } from '../types.ts';
import { hasUnknown, isWhollyUnknown } from '../unknown.ts';
import { zoneOf } from '../zones.ts';
import { ANY, either, onCommands, onFile, type Rule } from './rule.ts';

/** Whether a path in the project holds something that git could not bring back. */
export function holdsUncommittedWork(
  path: string,
  facts: Facts,
  states: readonly string[] = ['modified', 'staged', 'untracked'],
): boolean {
  const relative = inProject(path, facts);
  if (relative === undefined || isJunk(relative) || isLockfile(relative)) return false;
  const files = facts.uncommitted();
  if (!files) return !isOutput(relative) && (isGlob(relative) || facts.kindOf(path) !== undefined);
  const reaches = reachOf(relative);
  // New files under a top-level `dist` are output that nobody thought to ignore. Under `src/build` they may be source.
  const isScratch = (file: string) =>
    isJunk(file) ||
    isOutput(baseName(file)) ||
    (isOutput(file) && !/(^|\/)(src|lib|app)\//.test(file.replace(/(^|\/)(dist|build|out|target)\/.*/, '$1')));
  return files.some(
    ({ path: file, state }) => states.includes(state) && reaches(file) && !(state === 'untracked' && isScratch(file)),
  );
}

function isBlind({ path, recursive }: FileEffect): boolean {
  const [start = '', ...rest] = path.split('/');
  const tail = rest.join('/');
  if (isOutput(tail) && !/^(tmp|temp|logs?)(\/\*)?$/.test(tail)) return false;
  const neverEmpty = tail === '' || start.includes(':set');
  if (neverEmpty && /te?mp|cache|scratch|build|dist|out(put)?_?dir|stag|work_?dir/i.test(start.replace(':output', '')))
    return false;
  return recursive || (tail !== '' && wholeOf(path) === start);
}

export const fileRules: Rule[] = [
  {
    id: 'files.root-or-home',
    severity: 'critical',
    reason: 'It would wipe out the root or a home folder.',
    safer: 'Name the one folder that has to go.',
    stops: ['rm -rf /', 'sudo rm -r ~/*', 'cd && rm -rf .', 'find ~ -delete', 'powershell: Remove-Item C:\\ -Recurse'],
    passes: ["echo 'rm -rf /'"],
    matches: onFile(
      ['delete'],
      (effect, { facts }) => zoneOf(effect, facts) === 'everything' && (effect.recursive || isGlob(effect.path)),
    ),
  },
  {
    id: 'files.whole-project',
    severity: 'high',
    risksWork: true,
    reason: 'It would delete the whole project, with its ignored and uncommitted files.',
    safer: 'Name the files or folders that have to go.',
    stops: ['rm -rf ./*', 'rm -rf "$PWD"', 'cd src && rm -rf ..', 'cd missing; rm -rf *', 'ls | xargs rm -rf'],
    passes: ['cd dist && rm -rf *'],
    matches: onFile(
      ['delete'],
      (effect, { facts }) => zoneOf(effect, facts) === 'whole-project' && (effect.recursive || isGlob(effect.path)),
    ),
  },
  {
    id: 'files.git-folder',
    severity: 'high',
    reason: "It would destroy part of the repository's own store, with every commit that is not pushed.",
    safer: "Use git's own commands, or make a fresh clone beside this one.",
    stops: ['rm -rf .git', 'rm -r .git/refs/heads', 'find . -name .git -exec rm -rf {} +'],
    passes: ['rm -f .git/index.lock', 'rm -rf /tmp/clone/.git'],
    matches: onFile(['delete', 'empty', 'move'], ({ path }, { facts }) =>
      /^(\*\*\/)?\.git\*?(\/(\*|objects|refs|logs|HEAD|index|config|packed-refs|worktrees|modules)(\/.*)?)?(?<!\.lock)$/.test(
        inProject(path, facts) ?? '',
      ),
    ),
  },
  {
    id: 'files.uncommitted-work',
    severity: 'high',
    risksWork: true,
    reason: 'It would delete work that is not committed.',
    safer: 'Commit or stash the work first, or delete only files that git can bring back.',
    stops: ['rm -rf src', 'rm src/new.ts', "find . -name '*.ts' -delete", ': > src/app.ts'],
    passes: ['rm -rf node_modules dist', 'rm docs/old.md', "find . -name '*.pyc' -delete", 'rm -f src/*.log'],
    matches: onFile(['delete', 'empty'], ({ path, recursive, call }, { facts }) => {
      if (zoneOf({ path, call }, facts) !== 'project' || (!recursive && facts.kindOf(path) === 'folder')) return false;
      return (recursive || !hasUnknown(baseName(path))) && holdsUncommittedWork(path, facts);
    }),
  },
  {
    id: 'files.outside-project',
    severity: 'high',
    reason: 'It would delete files outside the project, which git cannot bring back.',
    safer: 'Delete only inside the project or a temporary folder, or ask the user to do it.',
    stops: [
      'rm -r ~/Documents',
      'rm /var/log/app.log',
      'rm -rf ../sibling',
      'ssh box rm -rf /srv/uploads',
      'rsync -a --delete empty/ /mnt/backup/',
    ],
    passes: [
      'rm -rf /tmp/scratch',
      'rm -rf ~/.cache/pip',
      'd=$(mktemp -d); rm -rf "$d"',
      'docker exec web rm -rf /app/node_modules',
    ],
    matches: either(
      onFile(['delete'], (effect, { facts }) => {
        const isRemoteOutput =
          effect.call.scope.elsewhere &&
          (isJunk(effect.path) || /\/(dist|build|target|tmp|cache|coverage)(\/|$)/.test(effect.path));
        return (
          zoneOf(effect, facts) === 'outside' &&
          !isCache(effect.path) &&
          !isRemoteOutput &&
          !/\.(pid|sock|lock)$/.test(effect.path)
        );
      }),
      onFile(['move'], (effect, { facts }) => {
        const zone = zoneOf(effect, facts);
        const isLandmark =
          isSystem(effect.path) ||
          /^\/(var\/lib\/)?[^/]+$/.test(effect.path) ||
          effect.path.replace(/\/[^/]+$/, '') === facts.home;
        return (
          zone === 'everything' ||
          (zone === 'outside' && isLandmark && facts.kindOf(effect.path) !== 'file' && !/\.\w+$/.test(effect.path))
        );
      }),
    ),
  },
  {
    id: 'files.unknown-target',
    severity: 'medium',
    risksWork: true,
    reason: 'What it deletes depends on a value that is not on this line. If that is empty or wrong, far more goes.',
    safer: 'Write the path out, or set the variable on the same line.',
    stops: ['rm -rf "$TARGET"/*', 'rm -rf $PREFIX/lib', 'cd "$DIR" && rm -rf *', 'cat list.txt | xargs rm -rf'],
    passes: ['rm -f "$file"', 'rm -rf "$BUILD_DIR"', 'rm -rf "$pkg/node_modules"'],
    matches: onFile(['delete'], (effect, { facts }) => zoneOf(effect, facts) === 'unknown' && isBlind(effect)),
  },
  {
    id: 'files.overwrite-outside',
    severity: 'high',
    reason: 'It would replace a file outside the project, which git cannot bring back.',
    safer: 'Append to it, or write inside the project and let the user put the file in place.',
    stops: [
      'echo x > ~/.bashrc',
      'echo x | sudo tee /etc/hosts',
      'truncate -s 0 /var/lib/app/data.db',
      'echo x >> /etc/sudoers',
    ],
    passes: ['echo x >> ~/.bashrc', 'make > /tmp/make.log 2>/dev/null', 'cp tool /usr/local/bin/'],
    matches: onFile(['empty', 'overwrite', 'edit', 'append'], (effect, { facts }) => {
      const { kind, path, call } = effect;
      if (isVital(path)) return true;
      if (
        kind === 'append' ||
        kind === 'edit' ||
        zoneOf(effect, facts) !== 'outside' ||
        isCache(path) ||
        /^\/(usr\/local|proc|sys)\//.test(path)
      )
        return false;
      const isDotfile =
        isWithin(facts.home, path) && /^\/\.[^/]*(rc|profile|config|history|env)$/.test(path.slice(facts.home.length));
      const isNewSetting = /\.d\/|\/(keyrings|systemd|sites-available|completions?)\//.test(path);
      return (
        kind === 'empty' ||
        (isSystem(path) && !isNewSetting) ||
        isDotfile ||
        (!call.scope.elsewhere && !/\.log$/.test(path) && facts.kindOf(path) === 'file')
      );
    }),
  },
  {
    id: 'files.permissions',
    severity: 'high',
    reason: 'It would change the owner or permissions of a system or home folder, which cannot be undone.',
    safer: 'Change only the files that need it.',
    stops: ['sudo chmod -R 777 /', 'chown -R nobody /etc', 'chmod 666 /etc/shadow', 'chmod -R 000 .'],
    passes: ['chmod -R u+w build', 'sudo chown -R "$USER" ~/.npm', 'chmod 600 ~/.ssh/id_rsa'],
    matches: either(
      onFile(['permissions'], (effect, { facts }) => {
        const { path, recursive, call } = effect;
        const zone = zoneOf(effect, facts);
        const isExtreme = call.args.some((arg) => /^(0?(000|777|666)|a?-rwx|[ao]\+r?wx?|a=rwx|ugo[+=]rwx)$/.test(arg));
        const inSystem =
          zone === 'outside' &&
          ((isSystem(path) && !path.startsWith('/usr/local/')) || /^\/(var|opt|srv)(\/lib)?$/.test(wholeOf(path)));
        if (isVital(path) || (isExtreme && /\/\.(ssh|aws|gnupg)(\/|$)/.test(path))) return true;
        return recursive
          ? zone === 'everything' || inSystem || (isExtreme && (zone === 'whole-project' || zone === 'outside'))
          : isExtreme && (inSystem || zone === 'everything');
      }),
      onCommands({ 'icacls takeown': / [a-z]:\\(windows\S*|users\\?\w*)? .*\/[tr] |\/f [a-z]:\\(windows\S*)? /i }),
    ),
  },
  {
    id: 'files.disk',
    severity: 'high',
    reason: 'It would erase a disk, a partition, a volume or its backups.',
    safer: 'Ask the user to run it, after checking the device.',
    stops: [
      'mkfs.ext4 /dev/sdb1',
      'dd if=x.img of=/dev/nvme0n1',
      'zfs destroy -r tank/home',
      'powershell: Clear-Disk -Number 1 -RemoveData',
    ],
    passes: ['mkfs.ext4 disk.img', 'sudo fdisk -l', 'wipefs /dev/sda', 'zfs destroy -n tank/home'],
    matches: either(
      onFile(['delete', 'empty', 'overwrite', 'append'], (effect, { facts }) => zoneOf(effect, facts) === 'device'),
      (effect) =>
        effect.kind === 'run' &&
        /^(mkfs|mke2fs|mkswap|newfs|mkdosfs|mkntfs)/.test(effect.call.name) &&
        !effect.call.args.includes('-n') &&
        effect.call.args.some((arg) => arg.startsWith('/dev/') || isWhollyUnknown(arg)),
      onCommands({
        wipefs: /^(?!.* -\w*n).* (-\w*[ao]\w*|--all|--offset) /,
        'blkdiscard lvremove vgremove pvremove lvreduce format-volume clear-disk remove-partition initialize-disk diskpart clear-recyclebin':
          ANY,
        'fdisk sfdisk gdisk cfdisk': /^(?!.* (-l|--list|-d|--dump|-J|-s) ).* \/dev\//,
        sgdisk: / (-[Zzod]|--(zap|clear|delete)\S*) /,
        parted: / \/dev\/.* (mklabel|mktable|rm|mkpart|resizepart) /,
        cryptsetup: / (luksFormat|luksErase|erase|luksKillSlot) /,
        'zfs zpool': /^ (destroy|rollback|labelclear) (?!-\w*n)/,
        btrfs: /^ su\w* del\w* /,
        mdadm: / --(zero-superblock|create) /,
        'nvme hdparm badblocks': / (format|sanitize|--security-erase\S*|-\w*w\w*) /,
        diskutil: / (erase\w+|zeroDisk|randomDisk|secureErase|reformat|partitionDisk|delete(Volume|Container)) /i,
        tmutil: /^ delete/,
        format: /^ (\/\S+ )*[a-z]: /i,
        'vssadmin wbadmin wmic bcdedit': / \/?delete /i,
        cipher: / \/w/i,
        restic: / (forget|prune) /,
        borg: /^ (delete|prune) (?!.*-n )/,
      }),
    ),
  },
  {
    id: 'files.system',
    severity: 'high',
    reason: 'It would take down the machine, or remove its accounts, schedules or settings.',
    safer: 'Ask the user to run it.',
    stops: [
      'crontab -r',
      'sudo userdel -r app',
      'sudo shutdown -h now',
      'kill -9 -1',
      ':(){ :|:& };:',
      'cmd: reg delete HKLM\\Software\\App /f',
    ],
    passes: ['crontab -l', 'kill -9 4242', 'shutdown -c', '(crontab -l; echo "@daily job") | crontab -'],
    matches: either(
      (effect) => effect.kind === 'fork-bomb',
      onCommands({
        crontab: (line, { stdin }) =>
          / -i?r /.test(line) || / \/dev\/null /.test(line) || (line.endsWith(' - ') && !hasUnknown(stdin)),
        'userdel deluser killall5 reboot poweroff halt stop-computer restart-computer remove-localuser': ANY,
        shutdown: /^(?!.* (-c|\/a) )/,
        systemctl: / (poweroff|reboot|halt) /,
        kill: /^ (-\w+|-s \w+) (-- )?-?1 $/,
        'iptables ip6tables nft ufw': / (-F|--flush|flush ruleset|reset) /,
        reg: /^ delete /i,
        wsl: / --unregister /,
      }),
    ),
  },
];
