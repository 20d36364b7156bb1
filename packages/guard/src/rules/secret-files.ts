// The files that hold credentials.

import { anyGlob } from '../built-in-globs.ts';
import type { FileEffect } from '../effects.ts';
import { baseName, inProject, isGlob, reachOf } from '../paths.ts';
import type { Facts } from '../types.ts';
import { zoneOf } from '../zones.ts';

interface SecretFile {
  glob: string;
  /** Globs for the files among these that hold no secret. */
  except?: string[];
  /** A file that may not be read. It runs as a test. */
  example: string;
}

/** Secret for where they are. A folder is listed too where copying it whole gives the secret away. */
export const SECRET_PLACES: SecretFile[] = [
  {
    glob: '**/.ssh{,/*}',
    except: ['**/.ssh/known_hosts*', '**/.ssh/config', '**/.ssh/authorized_keys*'],
    example: '~/.ssh/work',
  },
  { glob: '**/.gnupg/**', example: '~/.gnupg/trustdb.gpg' },
  { glob: '**/.password-store/**', example: '~/.password-store/mail.gpg' },
  { glob: '**/.aws{,/credentials,/sso/*/**}', example: '~/.aws/credentials' },
  { glob: '**/.azure{,/**/*token*/**}', example: '~/.azure/msal_token_cache.json' },
  { glob: '**/.config/gcloud{,/**/*credentials*/**}', example: '~/.config/gcloud/credentials.db' },
  { glob: '**/.config/gh/hosts.yml', example: '~/.config/gh/hosts.yml' },
  { glob: '**/.kube{,/config}', example: '~/.kube/config' },
  { glob: '**/.kube/*{config,.yaml,.yml}*', example: '~/.kube/prod.yaml' },
  { glob: '/etc/{kubernetes/admin.conf,rancher/k3s/k3s.yaml}', example: '/etc/rancher/k3s/k3s.yaml' },
  { glob: '**/.terraform.d/credentials*', example: '~/.terraform.d/credentials.tfrc.json' },
  { glob: '**/{.pulumi,.config/op,.config/doctl,.fly}/{credentials,config}*', example: '~/.fly/config.yml' },
  { glob: '**/{.config/composer,.composer,containers}/auth.json', example: '~/.composer/auth.json' },
  { glob: '**/rclone/rclone.conf', example: '~/.config/rclone/rclone.conf' },
  { glob: '**/sops/age/keys.txt', example: '~/.config/sops/age/keys.txt' },
  { glob: '**/huggingface/{token,stored_tokens}', example: '~/.cache/huggingface/token' },
  { glob: '**/.docker/config.json', example: '~/.docker/config.json' },
  { glob: '**/{.cargo,.gem}/credentials*/**', example: '~/.gem/credentials' },
  { glob: '**/{.config,Application Support,Roaming}/keelson/secrets/**', example: '~/.config/keelson/secrets/a' },
  { glob: '**/{.config,Application Support,Roaming}/keelson/signing-key', example: '~/.config/keelson/signing-key' },
  { glob: '**/keelson-capture/data.json', example: '~/notes/.obsidian/plugins/keelson-capture/data.json' },
  { glob: '{,/private}/etc/{shadow,gshadow}', example: '/etc/shadow' },
  { glob: '{,/private}/etc/ssl/private*/**', example: '/etc/ssl/private/site' },
  { glob: '{,/private}/etc/ssh/ssh_host_*_key', example: '/etc/ssh/ssh_host_rsa_key' },
  { glob: '{,/var}/run/secrets/*/**', example: '/run/secrets/db' },
  { glob: '/proc/*/environ', example: '/proc/1/environ' },
];

/** Secret for their name, anywhere but in a temporary folder. */
export const SECRET_NAMES: SecretFile[] = [
  { glob: '{.env,.env.?*,*.env,.dev.vars}', example: '.env.local' },
  { glob: 'id_{rsa,dsa,ecdsa,ed25519}*', example: 'id_ed25519_deploy' },
  { glob: '?*.{key,p12,pfx,p8,jks,keystore,ppk,kdbx}', example: 'release.keystore' },
  { glob: '*{key,priv}*.pem', example: 'privkey.pem' },
  { glob: '{.netrc,_netrc,.git-credentials,.pypirc,.vault-token}', example: '~/.netrc' },
  { glob: '{.pgpass,.my.cnf,.htpasswd}', example: '~/.pgpass' },
  { glob: '{credentials,secret,secrets,client_secret*}.{json,yaml,yml,toml}', example: 'secrets.yaml' },
  { glob: '*service{,-,_}account*.{json,yaml,yml,toml}', example: 'shop-service-account.json' },
  { glob: '{.s3cfg,.boto,.databrickscfg,.credentials.json,.vault?pass*}', example: '~/.s3cfg' },
  { glob: '{kubeconfig,kubeconfig.yaml,*.kubeconfig}', example: 'kubeconfig' },
  { glob: '*.tfstate{,.backup}', example: 'terraform.tfstate' },
];

const SAMPLE_SUFFIX = /[._-](example|sample|template|tmpl|tpl|dist|defaults?|schema|test|testing|ci|enc|pub)(\.\w+)?$/i;
const SAMPLE_FOLDER = /(^|\/)(node_modules|fixtures?|testdata|tests?|examples?|templates)\//;
const isHarmlessName = anyGlob([
  '{example,sample,template,test,debug}.*',
  '*pub*.{pem,key}',
  '*.{md,js,cjs,mjs,ts,cts,mts,py,rb,go}',
]);

function anyFileOf(files: SecretFile[]): (path: string) => boolean {
  const isListed = anyGlob(files.map(({ glob }) => glob));
  const isExcepted = anyGlob(files.flatMap(({ except }) => except ?? []));
  return (path) => isListed(path) && !isExcepted(path);
}

const isSecretPlace = anyFileOf(SECRET_PLACES);
const isSecretFileName = anyFileOf(SECRET_NAMES);

/** Whether a glob in a command, such as `.env*`, is plainly after a secret. */
const reachesSecret = (name: string) =>
  isGlob(name) && /^\.e|^id_/.test(name) && ['.env', '.env.local', 'id_rsa'].some(reachOf(name));

export function isSecret({ path, call }: Pick<FileEffect, 'path' | 'call'>, facts: Facts): boolean {
  const name = baseName(path);
  const relative = inProject(path, facts);
  if (isHarmlessName(name) || SAMPLE_SUFFIX.test(name) || SAMPLE_FOLDER.test(relative ?? '')) return false;
  if (isSecretPlace(path) || path.endsWith('/.aws/*')) return true;
  // A project's own .npmrc holds settings, and a user's holds tokens.
  if (name === '.npmrc') return relative === undefined;
  return (isSecretFileName(name) || reachesSecret(name)) && zoneOf({ path, call }, facts) !== 'temporary';
}
