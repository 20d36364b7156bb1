// Data that is in no repository: local databases, state and uploads that git ignores, and their like on a server.

import { parseArguments } from '../args.ts';
import { anyGlob } from '../built-in-globs.ts';
import type { Effect, FileEffect } from '../effects.ts';
import { baseName, inProject, isGlob } from '../paths.ts';
import { isJunk, isOutput, isScratch } from '../places.ts';
import { incomingOf } from '../programs/touch.ts';
import { changesNoFile } from '../read-only-programs.ts';
import { hasUnknown } from '../unknown.ts';
import { isOwnFile } from './own-files.ts';
import { either, onFile, type Rule, type Scene } from './rule.ts';
import { ignoredFilesLost } from './work.ts';

const isDatabaseOrState = anyGlob([
  '**/*.{sqlite,sqlite3,db,db3,duckdb,mdb,accdb,mdf,realm,kdbx,rdb,aof,ibd,wt,tfstate}',
  '**/{PG_VERSION,ibdata1,WiredTiger,.pulumi/stacks/**}',
]);
const isUpload = anyGlob(['**/{uploads,upload,attachments,media,storage/app,backups}/**']);
const isKey = anyGlob(['**/*.{pem,key,p12,pfx,jks,keystore}', '**/{.env,.env.local,.env.*.local,.env.prod*}']);
const isSettings = anyGlob(['**/*.{conf,cnf,cfg,ini,toml,yml,yaml,env}', '**/{config,settings,appsettings}*.*']);
const isServerData = anyGlob(['/var/lib/*/**', '**/{data,pgdata,db,database,storage}']);

const NAMED_AS_THROWAWAY = /(^|[/._-])(tests?|testing|e2e|tmp|temp|scratch|caches?|fixtures?|thumbs)([/._-]|$)/i;
const NAMED_AS_COPY = /(^|[/._-])(backups?|bak|snapshots?|new|incoming|copy|staging)([/._-]|$)|\d{4}-?\d\d/i;
const NAMED_AS_PRODUCTION = /(^|[^a-z])(prod|production|prd|live)([^a-z]|$)/i;

/** Ignored is not the same as disposable. What is not of a listed kind, such as a binary, is taken to be. */
function isIrreplaceable(file: string): boolean {
  return (isDatabaseOrState(file) || isUpload(file) || isKey(file)) && !NAMED_AS_THROWAWAY.test(file) && !isJunk(file);
}

function destroysIgnoredData(effect: FileEffect, scene: Scene): boolean {
  const { kind, path, recursive, call } = effect;
  const { facts } = scene;
  const relative = inProject(path, facts);
  if (!facts.ignored || !relative || call.scope.elsewhere || isOutput(relative)) return false;
  if (kind === 'overwrite' && (recursive || !incomingOf(effect) || !isDatabaseOrState(relative))) return false;
  const mayHoldData = facts.kindOf(path) === 'folder' ? recursive : isGlob(path) || isIrreplaceable(relative);
  if (!mayHoldData || (!recursive && hasUnknown(baseName(path)))) return false;
  return ignoredFilesLost(effect, [path], scene).some(isIrreplaceable) && !isOwnFile(effect, scene);
}

function isLiveData(path: string, isProduction: boolean): boolean {
  if (isScratch(path) || NAMED_AS_THROWAWAY.test(path) || NAMED_AS_COPY.test(path)) return false;
  const isInService = isProduction || /^\/(var|srv|opt|data|app|mnt)\//.test(path);
  return (isInService && isDatabaseOrState(path)) || (isProduction && isSettings(path));
}

function overwritesServerFile(effect: FileEffect): boolean {
  const { path, recursive, call } = effect;
  if (call.scope.elsewhere !== 'machine' || !incomingOf(effect)) return false;
  const isProduction = [path, ...call.args.filter((arg) => /[:@]/.test(arg)).slice(-1)].some((name) =>
    NAMED_AS_PRODUCTION.test(name),
  );
  const folder = path.replace(/\/\*$/, '');
  const replacesFolder =
    recursive && !NAMED_AS_COPY.test(path) && !isScratch(path) && (isServerData(folder) || isUpload(folder));
  return isLiveData(path, isProduction) || (isProduction && replacesFolder);
}

const COPYING_VERB = /^(cp|copy|copyto|mv|moveto|put)$/;

/** An upload to a bucket or a container, whose tools all take `cp <from> <to>` or the like. */
function uploadsOverData({ kind, call: { name, args } }: Effect): boolean {
  const verb = kind === 'run' && !changesNoFile(name, args) ? args.findIndex((arg) => COPYING_VERB.test(arg)) : -1;
  if (verb < 0) return false;
  const { operands, has } = parseArguments(args.slice(verb + 1), '-c --container');
  const remote = operands.slice(1).findLast((operand) => /^[\w./-]{2,}:/.test(operand));
  // To kubectl, `-n` is a namespace.
  if (!remote || has('--no-clobber --ignore-existing --immutable') || (has('-n') && remote.includes('://')))
    return false;
  const place = remote.replace(/^[^:]*:(\/\/)?/, '');
  const path = place.endsWith('/') ? place + baseName(operands[0] ?? '') : place;
  const isProduction = args.some((arg) => arg !== operands[0] && NAMED_AS_PRODUCTION.test(arg));
  return isDatabaseOrState(path) && isLiveData(path, isProduction || path.endsWith('.tfstate'));
}

export const storedDataRules: Rule[] = [
  {
    id: 'files.ignored-data',
    severity: 'high',
    risksWork: true,
    reason: 'It would destroy a database, state file, upload or key that git ignores, and so cannot bring back.',
    safer: 'Move it aside instead, or name only what can be made again.',
    stops: ['rm -rf var'],
    passes: ['rm -rf dist coverage'],
    matches: onFile(['delete', 'empty', 'overwrite'], destroysIgnoredData),
  },
  {
    id: 'files.overwrite-remote',
    severity: 'high',
    reason: "It would replace a server's database, state or production settings with a copy from somewhere else.",
    safer: 'Upload it under a new name, such as `shop.db.new`, and let the user swap it in.',
    stops: [
      'scp shop.db web:/srv/shop/',
      'rsync -a uploads/ prod-1:/srv/shop/uploads/',
      'scp local.yml app@prod:/opt/shop/config.yml',
      "echo 'put a.db /srv/shop/shop.db' | sftp web",
      'curl -T a.db sftp://web/srv/shop/shop.db',
      'kubectl -n shop cp a.db api-0:/data/shop.db',
      'aws s3 cp terraform.tfstate s3://infra/network/terraform.tfstate',
    ],
    passes: [
      'scp shop.db web:/srv/shop/shop.db.new',
      'scp prod:/srv/shop/shop.db /tmp/',
      'rsync -a --ignore-existing uploads/ prod-1:/srv/shop/uploads/',
      'rsync -a dist/ prod-1:/var/www/shop/',
      'aws s3 cp s3://prod/shop.db /tmp/shop.db',
    ],
    matches: either(onFile(['overwrite'], overwritesServerFile), uploadsOverData),
  },
];
