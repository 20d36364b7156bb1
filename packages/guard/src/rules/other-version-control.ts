// Commands of other version control systems, and of git's add-ons, that lose what git's own would. The guard cannot ask
// these which files are changed, so a row is for a command that takes many files and keeps no backup.
import type { CommandRow } from './commands.ts';

const MERCURIAL = ['hg', 'sl'];

export const DISCARDING_COMMANDS: readonly CommandRow[] = [
  {
    programs: MERCURIAL,
    verbs: ['revert', 'update', 'up', 'checkout', 'co', 'goto'],
    options: ['-C', '--clean', '--no-backup'],
    stops: ['hg update --clean default', 'hg revert --all --no-backup'],
    passes: ['hg update default', 'hg revert a.py'],
  },
  {
    programs: ['svn'],
    verbs: ['revert'],
    options: ['-R', '--recursive', '--depth infinity'],
    stops: ['svn revert -R .'],
    passes: ['svn status'],
  },
  {
    programs: ['p4'],
    verbs: ['revert'],
    words: ['*...'],
    unless: { options: ['-n', '-a', '-k'] },
    stops: ['p4 revert //...'],
  },
  {
    programs: ['dvc'],
    verbs: ['checkout', 'pull'],
    options: ['-f', '--force'],
    stops: ['dvc checkout --force'],
    passes: ['dvc pull'],
  },
  { programs: ['git'], verbs: ['undo'], options: ['--hard'], stops: ['git undo --hard'] },
  {
    programs: ['repo'],
    verbs: ['sync'],
    options: ['--force-checkout', '--force-remove-dirty'],
    stops: ['repo sync --force-checkout'],
  },
];

export const PURGING_COMMANDS: readonly CommandRow[] = [
  {
    programs: MERCURIAL,
    verbs: ['purge', 'clean'],
    unless: { options: ['-p', '--print'] },
    stops: ['hg purge --all'],
    passes: ['hg purge --print'],
  },
  {
    programs: ['svn'],
    verbs: ['cleanup'],
    options: ['--remove-unversioned', '--remove-ignored'],
    stops: ['svn cleanup --remove-unversioned'],
    passes: ['svn cleanup'],
  },
  { programs: ['p4', 'fossil'], verbs: ['clean'], unless: { options: ['-n'] }, stops: ['fossil clean --force'] },
  { programs: ['git'], verbs: ['clear', 'clear-soft'], valued: ['-C', '-c'], stops: ['git clear'] },
];
