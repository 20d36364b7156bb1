// Secret stores, registries, virtual machines and backups, where their verbs are not the usual ones.
import { combined } from './commands.ts';
import type { Rule } from './rule.ts';

export const secretStoreRules: Rule[] = [
  {
    id: 'services.secret-store',
    severity: 'high',
    reason: 'It would delete or revoke keys or secrets, of which there may be no other copy.',
    safer: 'List their names, and let the user delete them.',
    commands: [
      {
        programs: ['vault', 'bao'],
        verbs: ['lease revoke', 'token revoke', 'auth disable', 'audit disable'],
        unless: { options: ['-self'] },
        stops: ['vault auth disable userpass'],
        passes: ['vault token revoke -self', 'vault lease renew abc'],
      },
      {
        programs: ['pass', 'gopass', 'passage', 'keepassxc-cli', 'lpass', 'rbw', 'secret-tool', 'keyring', 'keyctl'],
        verbs: ['rm', 'rmdir', 'remove', 'delete', 'del', 'clear', 'purge'],
        stops: ['pass rm -r work'],
        passes: ['pass ls work'],
      },
      {
        programs: ['doppler', 'op', 'bw', 'bws', 'infisical', 'chamber', 'aws-vault'],
        words: ['delete', 'remove', 'rm', 'revoke'],
        unless: { words: ['run', 'exec', 'get', 'list', 'account', '--archive', '--sessions-only'] },
        stops: ['doppler configs delete prd', 'op item rm Database'],
        passes: ['op item delete Database --archive'],
      },
      { programs: ['security'], verbs: ['delete-*'], stops: ['security delete-generic-password -s shop'] },
      {
        programs: ['cmdkey', 'certutil'],
        words: [/^[/-](delete|delstore|delkey)/i],
        stops: ['cmd: cmdkey /delete:shop'],
      },
      {
        programs: ['gpg', 'gpg2'],
        words: ['--delete-secret*'],
        when: ({ scope, args }) => !scope.variables.has('GNUPGHOME') && !args.includes('--homedir'),
        stops: ['gpg --batch --delete-secret-keys 4F2A'],
        passes: ['gpg --delete-keys 4F2A'],
      },
      { programs: ['keytool'], words: ['-delete'], stops: ['keytool -delete -alias upload -keystore release.jks'] },
      { programs: ['ykman'], words: ['reset', 'delete'], stops: ['ykman piv reset'] },
      { programs: ['tpm2_clear', 'clear-tpm'], stops: ['tpm2_clear'] },
      { programs: ['fastlane'], words: ['nuke', 'match_nuke'], stops: ['fastlane match nuke distribution'] },
      {
        programs: ['circleci'],
        verbs: ['context delete', 'context remove-secret'],
        stops: ['circleci context remove-secret github team deploy TOKEN'],
      },
      {
        programs: ['netlify', 'ntl', 'fly', 'flyctl', 'supabase', 'dotnet'],
        verbs: ['secrets unset', 'env:unset', 'user-secrets clear'],
        stops: ['fly secrets unset DATABASE_URL'],
      },
    ],
  },
];

export const registryRules: Rule[] = [
  {
    id: 'services.registry',
    severity: 'high',
    reason: 'It would delete from a registry what deployments or other people may still pull.',
    safer: 'List the tags, and let the user delete them.',
    commands: [
      {
        programs: ['crane', 'gcrane', 'skopeo', 'regctl', 'oras', 'hub-tool', 'cosign'],
        verbs: combined(
          ['', 'tag ', 'image ', 'manifest ', 'blob ', 'repo '],
          ['delete', 'del', 'rm', 'remove', 'clean'],
        ),
        unless: { words: ['*localhost*', 'ocidir:*'] },
        stops: ['skopeo delete docker://example.com/shop:1', 'regctl tag rm example.com/shop:1'],
        passes: ['crane ls example.com/shop', 'crane delete localhost:5000/shop:1'],
      },
      {
        programs: ['jf', 'jfrog'],
        verbs: ['rt del', 'rt delete', 'rt rdel', 'rt repo-delete'],
        stops: ['jf rt del libs/'],
      },
      { programs: ['conan'], verbs: ['remove'], options: ['-r', '--remote'], stops: ['conan remove "shop/*" -r team'] },
      { programs: ['anaconda', 'devpi'], verbs: ['remove'], stops: ['devpi remove shop==1.0'] },
      { programs: ['registry'], verbs: ['garbage-collect'], stops: ['registry garbage-collect config.yml'] },
      {
        programs: ['az', 'gcloud'],
        words: ['untag', /^acr purge (?!.*--dry-run)/],
        stops: ['az acr repository untag -t a:1'],
      },
    ],
  },
];

const NOT_DRY = { options: ['-n', '--dry'] };

export const backupRules: Rule[] = [
  {
    id: 'services.backups',
    severity: 'high',
    reason: 'It would delete backups or snapshots, which are what everything else is recovered from.',
    safer: 'List them, and let the user choose which may go.',
    commands: [
      { programs: ['timeshift'], words: ['--delete*', '--restore'], stops: ['sudo timeshift --delete --snapshot 1'] },
      {
        programs: [
          'snapper',
          'rustic',
          'duplicacy',
          'borgmatic',
          'bup',
          'btrbk',
          'pgbackrest',
          'wal-g',
          'barman',
          'kopia',
        ],
        words: ['delete', 'rm', 'remove', 'forget', 'prune', 'prune-older', 'expire', 'stanza-delete', 'rollback'],
        unless: NOT_DRY,
        stops: ['pgbackrest --stanza=main expire', 'snapper rm 4-9'],
        passes: ['pgbackrest --stanza=main backup'],
      },
      {
        programs: ['duplicity', 'rdiff-backup'],
        words: ['remove*', '--remove-older-than*'],
        when: ({ name, args }) => name !== 'duplicity' || args.includes('--force'),
        stops: ['duplicity remove-older-than 1D --force s3://backups'],
        passes: ['duplicity remove-older-than 1D s3://backups'],
      },
      { programs: ['dvc'], verbs: ['destroy'], stops: ['dvc destroy -f'] },
      { programs: ['tarsnap'], options: ['-d', '--nuke'], stops: ['tarsnap -d -f monday'] },
      {
        programs: ['proxmox-backup-client'],
        words: ['forget', 'prune'],
        stops: ['proxmox-backup-client prune host/a'],
      },
      {
        programs: ['dvc'],
        verbs: ['gc'],
        options: ['-c', '--cloud'],
        unless: NOT_DRY,
        stops: ['dvc gc -w -c'],
        passes: ['dvc gc -w -c --dry'],
      },
    ],
  },
];

export const virtualMachineRules: Rule[] = [
  {
    id: 'services.machines',
    severity: 'high',
    reason: 'It would delete a virtual machine or its disks, or throw away its present state.',
    safer: 'Shut it down, and let the user delete it.',
    commands: [
      {
        programs: ['virsh'],
        verbs: ['undefine', 'destroy', 'vol-delete', 'vol-wipe', 'pool-delete', 'snapshot-delete', 'snapshot-revert'],
        stops: ['virsh vol-wipe db.qcow2'],
        passes: ['virsh shutdown db', 'virsh undefine test-vm'],
      },
      {
        programs: [
          ...['multipass', 'limactl', 'lxc', 'incus', 'orb', 'orbctl', 'tart', 'utmctl', 'prlctl', 'machinectl'],
          ...['distrobox', 'toolbox', 'docker-machine', 'qm', 'pct', 'rdctl', 'crc'],
        ],
        verbs: ['delete', 'rm', 'remove', 'destroy', 'purge', 'reset', 'factory-reset', 'delsnapshot', 'rollback'],
        stops: ['incus rm -f db', 'qm destroy 104'],
        passes: ['multipass launch -n box7 && multipass delete --purge box7', 'limactl delete scratch'],
      },
      {
        programs: ['vboxmanage', 'vmrun'],
        words: ['--delete', '--delete-all', 'snapshot * delete', 'snapshot * restore*', 'deleteVM', 'deleteSnapshot'],
        stops: ['VBoxManage unregistervm win11 --delete'],
        passes: ['VBoxManage unregistervm win11'],
      },
      {
        programs: ['qemu-img'],
        verbs: ['snapshot'],
        options: ['-d', '-a'],
        stops: ['qemu-img snapshot -d old db.qcow2'],
      },
      {
        programs: ['vagrant'],
        verbs: ['snapshot delete', 'snapshot restore'],
        stops: ['vagrant snapshot delete base'],
      },
      { programs: ['gh'], verbs: ['codespace delete', 'cs delete'], stops: ['gh codespace delete --all'] },
      { programs: ['xe'], verbs: ['*-uninstall', 'snapshot-revert'], stops: ['xe snapshot-uninstall uuid=4'] },
      { programs: ['pvesm'], verbs: ['free', 'prune-backups'], stops: ['pvesm free local:vm-104-disk-0'] },
      {
        programs: ['ddev', 'lando'],
        words: ['delete', 'destroy', '--remove-data'],
        unless: { verbs: ['exec', 'composer', 'artisan', 'drush', 'wp', 'delete images'] },
        stops: ['lando destroy -y'],
      },
    ],
  },
];
