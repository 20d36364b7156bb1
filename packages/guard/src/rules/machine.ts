import type { Call, FileEffect } from '../effects.ts';
import { isWithin, wholeOf } from '../paths.ts';
import { isCache, isSystem, isVital } from '../places.ts';
import { hasUnknown, isWhollyUnknown } from '../unknown.ts';
import { zoneOf } from '../zones.ts';
import { onFile, type Rule, type Scene } from './rule.ts';

const EXTREME_MODE = /^(0?(000|777|666)|a?-rwx|[ao]\+r?wx?|a=rwx|ugo[+=]rwx)$/;
const DROP_IN_FOLDER = /\.d\/|\/(keyrings|systemd|sites-available|completions?)\//;

const namesDevice = ({ args }: Call) => args.some((arg) => arg.startsWith('/dev/'));

function overwritesOutside(effect: FileEffect, { facts }: Scene): boolean {
  const { kind, path, call } = effect;
  if (isVital(path)) return true;
  if (kind === 'append' || kind === 'edit' || zoneOf(effect, facts) !== 'outside') return false;
  if (isCache(path) || /^\/(usr\/local|proc|sys)\//.test(path)) return false;
  if (kind === 'empty' || (isSystem(path) && !DROP_IN_FOLDER.test(path))) return true;
  const isDotfile =
    isWithin(facts.home, path) && /^\/\.[^/]*(rc|profile|config|history|env)$/.test(path.slice(facts.home.length));
  return isDotfile || (!call.scope.elsewhere && !path.endsWith('.log') && facts.kindOf(path) === 'file');
}

function ruinsPermissions(effect: FileEffect, { facts }: Scene): boolean {
  const { path, recursive, call } = effect;
  const isExtreme = call.args.some((arg) => EXTREME_MODE.test(arg));
  if (isVital(path) || (isExtreme && /\/\.(ssh|aws|gnupg)(\/|$)/.test(path))) return true;
  const zone = zoneOf(effect, facts);
  const belongsToSystem =
    (isSystem(path) && !path.startsWith('/usr/local/')) || /^\/(var|opt|srv)(\/lib)?$/.test(wholeOf(path));
  if (zone === 'everything' || (zone === 'outside' && belongsToSystem)) return recursive || isExtreme;
  return recursive && isExtreme && (zone === 'whole-project' || zone === 'outside');
}

export const machineRules: Rule[] = [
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
    matches: onFile(['empty', 'overwrite', 'edit', 'append'], overwritesOutside),
  },
  {
    id: 'files.permissions',
    severity: 'high',
    reason: 'It would change the owner or permissions of a system or home folder, which cannot be undone.',
    safer: 'Change only the files that need it.',
    stops: ['sudo chmod -R 777 /', 'chown -R nobody /etc', 'chmod 666 /etc/shadow', 'chmod -R 000 .'],
    passes: ['chmod -R u+w build', 'sudo chown -R "$USER" ~/.npm', 'chmod 600 ~/.ssh/id_rsa'],
    matches: onFile(['permissions'], ruinsPermissions),
    commands: [
      {
        programs: ['icacls', 'takeown'],
        words: [/^[a-z]:\\(windows\S*|users\\?\w*)?$/],
        options: ['/t', '/r'],
        ignoreCase: true,
        stops: ['cmd: icacls C:\\Users /reset /t'],
      },
      {
        programs: ['icacls', 'takeown'],
        words: [['/f', /^[a-z]:\\(windows\S*)?$/]],
        ignoreCase: true,
        stops: ['cmd: takeown /f C:\\Windows'],
      },
    ],
  },
  {
    id: 'files.disk',
    severity: 'high',
    reason: 'It would erase a disk, a partition, a volume or its backups.',
    safer: 'Ask the user to run it, after checking the device.',
    stops: ['dd if=x.img of=/dev/nvme0n1'],
    matches: onFile(
      ['delete', 'empty', 'overwrite', 'append'],
      (effect, { facts }) => zoneOf(effect, facts) === 'device',
    ),
    commands: [
      {
        programs: ['mkfs*', 'mke2fs*', 'mkswap*', 'newfs*', 'mkdosfs*', 'mkntfs*'],
        when: (call) => namesDevice(call) || call.args.some(isWhollyUnknown),
        unless: { words: ['-n'] },
        stops: ['mkfs.ext4 /dev/sdb1'],
        passes: ['mkfs.ext4 disk.img'],
      },
      {
        programs: ['wipefs'],
        options: ['-a', '--all', '-o', '--offset'],
        unless: { options: ['-n'] },
        stops: ['wipefs -af /dev/sda'],
        passes: ['wipefs /dev/sda', 'wipefs -an /dev/sda'],
      },
      { programs: ['nwipe', 'scrub', 'sg_format', 'sg_sanitize'], when: namesDevice, stops: ['nwipe /dev/sdb'] },
      { programs: ['blkdiscard', 'lvremove', 'vgremove', 'pvremove', 'lvreduce'], stops: ['lvremove data/home'] },
      {
        programs: ['fdisk', 'sfdisk', 'gdisk', 'cfdisk'],
        when: namesDevice,
        unless: { words: ['-l', '--list', '-d', '--dump', '-J', '-s'] },
        stops: ['sudo fdisk /dev/sda'],
        passes: ['sudo fdisk -l'],
      },
      {
        programs: ['sgdisk'],
        words: ['-Z', '-z', '-o', '-d', '--zap*', '--clear*', '--delete*'],
        stops: ['sgdisk --zap-all /dev/sda'],
      },
      {
        programs: ['parted'],
        words: ['mklabel', 'mktable', 'rm', 'mkpart', 'resizepart'],
        when: namesDevice,
        stops: ['parted -s /dev/sda mklabel gpt'],
        passes: ['parted disk.img mklabel gpt'],
      },
      {
        programs: ['cryptsetup'],
        words: ['luksFormat', 'luksErase', 'erase', 'luksKillSlot'],
        stops: ['cryptsetup luksFormat /dev/sdb1'],
      },
      {
        programs: ['zfs', 'zpool'],
        verbs: ['destroy', 'rollback', 'labelclear'],
        unless: { options: ['-n'] },
        stops: ['zfs destroy -r tank/home'],
        passes: ['zfs destroy -n tank/home'],
      },
      { programs: ['btrfs'], verbs: ['su* del*'], stops: ['btrfs subvolume delete /mnt/home'] },
      { programs: ['mdadm'], options: ['--zero-superblock', '--create'], stops: ['mdadm --zero-superblock /dev/sdb'] },
      {
        programs: ['nvme', 'hdparm'],
        words: ['format', 'sanitize', '--security-erase*'],
        stops: ['nvme format /dev/nvme0'],
      },
      { programs: ['nvme', 'hdparm', 'badblocks'], options: ['-w'], stops: ['badblocks -svw /dev/sdb'] },
      {
        programs: ['diskutil'],
        words: [
          ...['erase*', 'zeroDisk', 'randomDisk', 'secureErase', 'reformat', 'partitionDisk'],
          ...['deleteVolume', 'deleteContainer'],
        ],
        ignoreCase: true,
        stops: ['diskutil eraseDisk APFS Data disk2'],
      },
      { programs: ['tmutil'], verbs: ['delete*'], stops: ['tmutil deletelocalsnapshots /'] },
      {
        programs: [
          'format-volume',
          'clear-disk',
          'remove-partition',
          'initialize-disk',
          'diskpart',
          'clear-recyclebin',
        ],
        stops: ['powershell: Clear-Disk -Number 1 -RemoveData'],
      },
      { programs: ['format'], words: [/^[a-z]:$/i], stops: ['cmd: format /q D:'] },
      {
        programs: ['vssadmin', 'wbadmin', 'wmic', 'bcdedit'],
        words: ['delete', '/delete'],
        ignoreCase: true,
        stops: ['cmd: vssadmin Delete Shadows /all'],
      },
      { programs: ['cipher'], words: [/^\/w/i], stops: ['cmd: cipher /w:C:\\'] },
      {
        programs: ['restic'],
        words: ['forget', 'prune', 'key remove'],
        unless: { words: ['-n'] },
        stops: ['restic forget --keep-last 1'],
      },
      {
        programs: ['borg'],
        verbs: ['delete', 'prune', 'repo-delete', 'recreate'],
        unless: { words: ['-n'] },
        stops: ['borg delete backups'],
      },
    ],
  },
  {
    id: 'files.system',
    severity: 'high',
    reason: 'It would take down the machine, or remove its accounts, schedules or settings.',
    safer: 'Ask the user to run it.',
    stops: [':(){ :|:& };:'],
    matches: (effect) => effect.kind === 'fork-bomb',
    commands: [
      { programs: ['crontab'], words: ['-r', '-ir', '/dev/null'], stops: ['crontab -r'], passes: ['crontab -l'] },
      {
        programs: ['crontab'],
        // Input that is wholly known cannot include the old table.
        when: ({ args, stdin }) => args.at(-1) === '-' && !hasUnknown(stdin),
        stops: ['echo "@daily job" | crontab -'],
        passes: ['(crontab -l; echo "@daily job") | crontab -'],
      },
      { programs: ['userdel', 'deluser', 'remove-localuser'], stops: ['sudo userdel -r app'] },
      {
        programs: ['reboot', 'poweroff', 'halt', 'killall5', 'stop-computer', 'restart-computer'],
        stops: ['sudo reboot'],
      },
      {
        programs: ['shutdown'],
        unless: { words: ['-c', '/a'] },
        stops: ['sudo shutdown -h now'],
        passes: ['shutdown -c'],
      },
      { programs: ['systemctl'], words: ['poweroff', 'reboot', 'halt'], stops: ['systemctl poweroff'] },
      { programs: ['init', 'telinit'], verbs: ['0', '6'], stops: ['sudo init 0'] },
      {
        programs: ['kill'],
        // A signal, and then process 1, or -1 for every process.
        when: ({ args }) => /^(-\w+|-s \w+) (-- )?-?1$/.test(args.join(' ')),
        stops: ['kill -9 -1'],
        passes: ['kill -9 4242'],
      },
      {
        programs: ['iptables', 'ip6tables', 'nft', 'ufw'],
        words: ['-F', '--flush', 'flush ruleset', 'reset'],
        stops: ['nft flush ruleset'],
      },
      { programs: ['reg'], verbs: ['delete'], ignoreCase: true, stops: ['cmd: reg delete HKLM\\Software\\App /f'] },
      { programs: ['wsl'], options: ['--unregister'], stops: ['cmd: wsl --unregister Ubuntu'] },
    ],
  },
];
