import { likelyValues } from '../args.ts';
import type { Effect } from '../effects.ts';
import type { Rule, Scene } from './rule.ts';
import { aimsAtProduction, hostIn, isLocalHost, remoteNames, variablesLike } from './stages.ts';
import { removesOnlyScratch } from './throwaway.ts';

const TERRAFORM = ['terraform', 'tofu', 'terragrunt', 'tf'];

const NOUN = /^[a-z][\w:-]*$/;
const PLATFORM_DELETE = /^(\w+:)?(delete|delete-\w+|destroy|remove|rm|down)$/;
const AWS_SERVICE = /^[a-z\d-]+$/;
const AWS_DELETE = /^(batch-|admin-|force-)?(delete|terminate|purge|deregister)(?!-message|-tags)(-[a-z\d-]+)?$/;
const AWS_OTHER_LOSS = /^(schedule-key-deletion|close-account|release-address|leave-organization|dispose-package-\w+)$/;

const isEmulatorOption = (arg: string) => /^--(local|emulator)$/.test(arg);

/** Whether a call goes to an emulator on this machine, or removes only what the line itself made. */
export function losesNothingHosted({ call }: Effect, scene: Scene): boolean {
  const endpoints = [...likelyValues(call.args, '--endpoint-url'), ...variablesLike(call, /^AWS_ENDPOINT_URL/)];
  const isEmulated = endpoints.some((url) => isLocalHost(hostIn(url))) || call.args.some(isEmulatorOption);
  return (isEmulated && remoteNames(call).length === 0) || removesOnlyScratch(call, scene, false);
}

export const cloudRules: Rule[] = [
  {
    id: 'cloud.destroy',
    severity: 'high',
    reason: 'It would tear down infrastructure, or make its tool forget it.',
    safer: 'Show the plan, and let the user apply it.',
    commands: [
      {
        programs: TERRAFORM,
        words: ['destroy', 'destroy-all', 'state rm', 'state push', 'workspace delete', 'force-unlock'],
        unless: { words: ['plan'] },
        stops: ['terraform destroy', 'terraform state rm aws_db_instance.main'],
        passes: ['terraform state list'],
      },
      {
        programs: TERRAFORM,
        options: ['-destroy', '--destroy'],
        unless: { words: ['plan'] },
        stops: ['tofu apply -destroy'],
        passes: ['terraform plan -destroy'],
      },
      {
        programs: ['pulumi'],
        words: ['destroy', 'down', 'stack rm', 'state delete'],
        stops: ['pulumi stack rm prod'],
        passes: ['pulumi preview'],
      },
      {
        programs: ['cdk', 'aws-cdk', 'cdktf', 'vagrant', 'kamal', 'eb', 'azd'],
        verbs: ['destroy', 'remove', 'terminate', 'down'],
        stops: ['npx cdk destroy --all'],
        passes: ['vagrant box remove old'],
      },
      {
        programs: ['serverless', 'sls', 'sst', 'sam', 'amplify', 'copilot'],
        verbs: ['remove', 'delete', [/^\w+$/, /^(remove|delete)$/]],
        stops: ['sls remove', 'copilot svc delete'],
      },
    ],
  },
  {
    id: 'cloud.auto-approve',
    severity: 'medium',
    reason: 'It changes live infrastructure with nobody reading the plan, which may replace or destroy resources.',
    safer: 'Save a plan with `plan -out`, show it, and apply that file.',
    commands: [
      {
        programs: TERRAFORM,
        words: ['apply'],
        options: ['-auto-approve', '--auto-approve'],
        stops: ['terraform apply -auto-approve'],
        passes: ['terraform apply plan.out'],
      },
      {
        programs: ['pulumi'],
        words: ['up'],
        options: ['--yes', '-y', '--skip-preview'],
        valued: ['-s', '-m', '-c', '-C', '-t'],
        stops: ['pulumi up --yes'],
        passes: ['pulumi up'],
      },
    ],
  },
  {
    id: 'cloud.delete',
    severity: 'high',
    reason: 'It would delete a cloud resource and the data in it.',
    safer: 'List or describe it, and let the user delete it.',
    commands: [
      {
        programs: ['aws'],
        verbs: [[AWS_SERVICE, AWS_DELETE], [AWS_SERVICE, AWS_OTHER_LOSS], '* revoke-certificate'],
        unless: { words: ['wait'] },
        stops: ['aws ec2 terminate-instances --instance-ids i-1', 'aws kms schedule-key-deletion --key-id k'],
        passes: ['aws ec2 describe-instances', 'aws sqs delete-message --receipt-handle x'],
      },
      {
        programs: ['aws'],
        words: [/"Action": ?"DELETE"|\bAction=DELETE\b/],
        verbs: ['route53 change-resource-record-sets'],
        stops: [`aws route53 change-resource-record-sets --change-batch '{"Changes":[{"Action":"DELETE"}]}'`],
      },
      {
        programs: [
          ...['gcloud', 'az', 'doctl', 'hcloud', 'linode-cli', 'scw', 'oci', 'ibmcloud', 'openstack', 'vultr-cli'],
          ...['civo', 'exo', 'eksctl', 'kops', 'databricks', 'confluent'],
        ],
        words: [
          ...['delete', 'delete-batch', 'delete-tag', 'delete-manifest', 'destroy', 'terminate', 'purge', 'rm'],
          ...['undeploy', 'storage remove', 'garbage-collection start', '--mode Complete'],
        ],
        unless: { verbs: ['config', 'components', 'extension', 'auth', 'context', 'tag', 'cache', 'cdn * purge'] },
        stops: ['az group delete -n prod'],
        passes: ['gcloud config configurations delete old', 'az group delete --help'],
      },
      {
        programs: [
          ...['fly', 'flyctl', 'railway', 'vercel', 'netlify', 'ntl', 'render', 'wrangler', 'cf'],
          ...['supabase', 'neon', 'neonctl', 'pscale', 'turso'],
        ],
        verbs: [
          [PLATFORM_DELETE],
          [NOUN, PLATFORM_DELETE],
          [NOUN, NOUN, PLATFORM_DELETE],
          [NOUN, NOUN, NOUN, PLATFORM_DELETE],
        ],
        unless: { words: ['help'], verbs: ['alias', 'cache', 'integration', 'plugins*'] },
        stops: ['fly apps destroy shop', 'netlify sites:delete', 'wrangler r2 bucket delete media'],
        passes: ['fly logs -a delete'],
      },
      {
        programs: ['heroku'],
        words: [/^(\w+:)?(destroy|reset)$/, /^pg:(backups:)?(restore|copy)$/, 'addons:remove'],
        stops: ['heroku apps:destroy shop', 'heroku pg:backups:restore b101'],
      },
      {
        programs: ['firebase'],
        words: [
          ...['firestore:delete', 'firestore:databases:delete', 'database:remove', 'database:set /'],
          ...['functions:delete', 'hosting:disable', 'hosting:sites:delete'],
        ],
        stops: ['firebase firestore:delete --all-collections'],
      },
      { programs: ['swift'], verbs: ['delete'], stops: ['swift delete media'] },
      { programs: ['deck'], verbs: ['reset', 'gateway reset'], stops: ['deck gateway reset'] },
      {
        programs: ['nsupdate'],
        when: ({ stdin }) => /^(update )?del(ete)? /m.test(stdin),
        stops: ['echo "update delete www.example.com" | nsupdate'],
      },
      { programs: ['bq', 'cbt'], verbs: ['rm', 'truncate', 'deletetable', 'deleteinstance'], stops: ['bq rm -r shop'] },
      {
        programs: ['vault', 'bao', 'consul', 'nomad'],
        words: ['delete', 'destroy', 'secrets disable', '-purge', 'raft remove-peer', 'snapshot restore'],
        stops: ['vault secrets disable kv'],
      },
      {
        programs: [
          ...['remove-az*', 'remove-mg*', 'remove-ad*', 'remove-vm', 'remove-gce*', 'remove-gcs*'],
          ...['remove-s3*', 'remove-ec2*', 'remove-rds*', 'remove-ddb*', 'remove-cfn*'],
        ],
        when: ({ name }) => !/(context|tag|environment|config)$/.test(name),
        stops: ['powershell: Remove-AzResourceGroup prod -Force'],
        passes: ['powershell: Remove-AzContext -Name old'],
      },
    ],
  },
  {
    id: 'cloud.storage',
    severity: 'high',
    reason: 'It would delete stored objects in bulk.',
    safer: 'Run it with its dry-run option and show the list.',
    commands: [
      {
        programs: ['aws'],
        words: ['s3 rm'],
        options: ['--recursive'],
        stops: ['aws s3 rm s3://media --recursive'],
        passes: ['aws s3 rm s3://media --recursive --dryrun'],
      },
      {
        programs: ['aws'],
        words: ['s3 sync'],
        options: ['--delete'],
        stops: ['aws s3 sync . s3://media --delete'],
        passes: ['aws s3 sync . s3://media'],
      },
      {
        programs: ['aws'],
        words: ['s3 rm'],
        when: (call) => aimsAtProduction(call) || call.args.some((arg) => /backup|tfstate/i.test(arg)),
        stops: ['aws s3 rm s3://shop-backups/monday.dump'],
        passes: ['aws s3 rm s3://media/draft.png'],
      },
      { programs: ['aws'], words: ['s3 rb'], stops: ['aws s3 rb s3://media'] },
      { programs: ['gsutil'], words: ['rm', 'rb'], unless: { words: ['-n'] }, stops: ['gsutil rb gs://media'] },
      {
        programs: ['gsutil'],
        words: ['rsync'],
        options: ['-d'],
        unless: { words: ['-n'] },
        stops: ['gsutil -m rsync -rd . gs://media'],
        passes: ['gsutil rsync -n -d . gs://media'],
      },
      {
        programs: ['gcloud'],
        options: ['--delete-unmatched-destination-objects'],
        stops: ['gcloud storage rsync . gs://media --delete-unmatched-destination-objects'],
      },
      {
        programs: ['rclone'],
        words: ['purge', 'delete', 'deletefile', 'sync', 'cleanup'],
        unless: { words: ['-n'], verbs: ['config'] },
        stops: ['rclone purge remote:media'],
        passes: ['rclone copy a remote:b'],
      },
      {
        programs: ['s3cmd', 's5cmd', 'mc', 'azcopy', 'b2'],
        words: ['rm', 'rb', 'del', 'remove', 'delete-bucket'],
        unless: { verbs: ['alias', 'tag', 'jobs'] },
        stops: ['mc rb store/media'],
      },
      {
        programs: ['s3cmd', 's5cmd', 'mc', 'azcopy', 'b2'],
        options: ['--delete', '--delete-removed', '--delete-destination', '--delete-destination-file', '--remove'],
        stops: ['azcopy sync . https://example.com/media --delete-destination=true'],
      },
      { programs: ['hdfs', 'hadoop'], words: ['-rm', '-rmr'], stops: ['hdfs dfs -rm -r /data'] },
      { programs: ['aws-nuke', 'cloud-nuke'], stops: ['cloud-nuke aws'] },
    ],
  },
];
