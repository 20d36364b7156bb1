import type { Call } from '../effects.ts';
import type { Rule } from './rule.ts';

const TERRAFORM = ['terraform', 'tofu', 'terragrunt', 'tf'];
const HTTP_CLIENTS = ['curl', 'wget', 'http', 'https', 'xh'];

const NOUN = /^[a-z][\w:-]*$/;
const PLATFORM_DELETE = /^(\w+:)?(delete|delete-\w+|destroy|remove|rm|down)$/;
const AWS_SERVICE = /^[a-z\d-]+$/;
const AWS_DELETE = /^(batch-|admin-|force-)?(delete|terminate|purge|deregister)(?!-message|-tags)(-[a-z\d-]+)?$/;

const LOCAL_HOST = /(^|\/)(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|[\w.-]+\.(localhost|test))(?!:9200)([:/]|$)/;
const LOCAL_PORT = /^:\d+\//;

/** Port 9200 is not taken as local, because a request there drops a whole Elasticsearch index. */
const isLocalRequest = ({ args }: Call) =>
  args.some((arg) => LOCAL_HOST.test(arg.slice(0, 300)) || LOCAL_PORT.test(arg));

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
        words: [
          [AWS_SERVICE, AWS_DELETE],
          [AWS_SERVICE, /^(schedule-key-deletion|close-account|release-address)$/],
        ],
        unless: { words: ['help', 'wait'] },
        stops: ['aws ec2 terminate-instances --instance-ids i-1', 'aws kms schedule-key-deletion --key-id k'],
        passes: ['aws ec2 describe-instances', 'aws sqs delete-message --receipt-handle x'],
      },
      {
        programs: [
          ...['gcloud', 'az', 'doctl', 'hcloud', 'linode-cli', 'scw', 'oci', 'ibmcloud', 'openstack', 'vultr-cli'],
          ...['civo', 'exo', 'eksctl', 'kops', 'databricks', 'confluent'],
        ],
        words: ['delete', 'delete-batch', 'destroy', 'terminate', 'purge', 'rm'],
        unless: { verbs: ['config', 'components', 'extension', 'auth', 'context'] },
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
          ...['firestore:delete', 'firestore:databases:delete', 'database:remove'],
          ...['functions:delete', 'hosting:disable', 'hosting:sites:delete'],
        ],
        stops: ['firebase firestore:delete --all-collections'],
      },
      { programs: ['bq', 'cbt'], verbs: ['rm', 'deletetable', 'deleteinstance'], stops: ['bq rm -r shop'] },
      {
        programs: ['vault', 'consul', 'nomad'],
        words: ['delete', 'destroy', 'secrets disable', '-purge'],
        stops: ['vault secrets disable kv'],
      },
      {
        programs: [
          ...['remove-az*', 'remove-mg*', 'remove-ad*', 'remove-vm', 'remove-gce*', 'remove-gcs*'],
          ...['remove-s3*', 'remove-ec2*', 'remove-rds*', 'remove-ddb*', 'remove-cfn*'],
        ],
        stops: ['powershell: Remove-AzResourceGroup prod -Force'],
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
        unless: { words: ['-n'] },
        stops: ['rclone purge remote:media'],
        passes: ['rclone copy a remote:b'],
      },
      {
        programs: ['s3cmd', 's5cmd', 'mc', 'azcopy', 'b2'],
        words: ['rm', 'rb', 'del', 'remove', 'delete-bucket'],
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
  {
    id: 'cloud.http-delete',
    severity: 'medium',
    reason: 'It sends a DELETE request to a remote service.',
    safer: 'Fetch the resource first, and let the user delete it.',
    unless: isLocalRequest,
    commands: [
      {
        programs: HTTP_CLIENTS,
        options: ['-X DELETE', '--request DELETE', '--method DELETE'],
        ignoreCase: true,
        stops: ['curl -X DELETE https://example.com/v1/volumes/1', 'curl -XDELETE localhost:9200/_all'],
        passes: ['curl -X DELETE http://localhost:3000/items/1', 'curl https://example.com/delete'],
      },
      {
        programs: HTTP_CLIENTS,
        verbs: ['DELETE'],
        stops: ['http DELETE example.com/users/1'],
        passes: ['http DELETE :3000/users/1'],
      },
      {
        programs: HTTP_CLIENTS,
        words: [/\/_delete_by_query/],
        stops: ['curl -d @query.json https://example.com/logs/_delete_by_query'],
      },
    ],
  },
];
