import { ANY, either, onCommands, type Rule } from './rule.ts';

export const cloudRules: Rule[] = [
  {
    id: 'cloud.destroy',
    severity: 'high',
    reason: 'It would tear down infrastructure, or make its tool forget it.',
    safer: 'Show the plan, and let the user apply it.',
    stops: [
      'terraform destroy',
      'tofu apply -destroy',
      'terraform state rm aws_db_instance.main',
      'npx cdk destroy --all',
      'sls remove',
    ],
    passes: ['terraform plan -destroy', 'terraform state list', 'pulumi preview'],
    matches: onCommands({
      'terraform tofu terragrunt tf':
        /^(?!.* plan ).* (destroy(-all)?|--?destroy(=true)?|state (rm|push)|workspace delete|force-unlock) /,
      pulumi: / (destroy|down|stack rm|state delete) /,
      'cdk aws-cdk cdktf vagrant kamal eb azd': /^ (-\S+ (\S+ )?)*(destroy|remove|terminate|down) /,
      'serverless sls sst sam amplify copilot': /^ (\w+ )?(remove|delete) /,
    }),
  },
  {
    id: 'cloud.auto-approve',
    severity: 'medium',
    reason: 'It changes live infrastructure with nobody reading the plan, which may replace or destroy resources.',
    safer: 'Save a plan with `plan -out`, show it, and apply that file.',
    stops: ['terraform apply -auto-approve', 'pulumi up --yes'],
    passes: ['terraform apply plan.out', 'pulumi up'],
    matches: onCommands({
      'terraform tofu terragrunt tf': / apply .*--?auto-approve /,
      pulumi: / up .*(--yes|-y|--skip-preview) /,
    }),
  },
  {
    id: 'cloud.delete',
    severity: 'high',
    reason: 'It would delete a cloud resource and the data in it.',
    safer: 'List or describe it, and let the user delete it.',
    stops: [
      'aws ec2 terminate-instances --instance-ids i-1',
      'az group delete -n prod',
      'fly apps destroy shop',
      'heroku apps:destroy shop',
      'powershell: Remove-AzResourceGroup prod -Force',
    ],
    passes: [
      'aws ec2 describe-instances',
      'aws sqs delete-message --receipt-handle x',
      'gcloud config configurations delete old',
      'az group delete --help',
    ],
    matches: either(
      onCommands({
        aws: /^(?!.* (help|wait) ).* [a-z\d-]+ ((batch-|admin-|force-)?(delete|terminate|purge|deregister)(?!-(message|tags))(-[a-z\d-]+)?|schedule-key-deletion|close-account|release-address) /,
        'gcloud az doctl hcloud linode-cli scw oci ibmcloud openstack vultr-cli civo exo eksctl kops databricks confluent':
          /^(?! (config|components|extension|auth|context) ).* (delete(-batch)?|destroy|terminate|purge|rm) /,
        'fly flyctl railway vercel netlify ntl render supabase neon neonctl pscale turso wrangler cf':
          /^ (-\S+ )*([a-z][\w:-]* ){0,3}(\w+:)?(delete|destroy|remove|rm|down|delete-\w+) /,
        heroku: / (\w+:)?(destroy|reset) | pg:(backups:)?(restore|copy) | addons:remove /,
        firebase: / (firestore:(databases:)?delete|database:remove|functions:delete|hosting:(disable|sites:delete)) /,
        'bq cbt': /^ (-\S+ )*(rm|deletetable|deleteinstance) /,
        'vault consul nomad': / (delete|destroy|secrets disable|-purge) /,
      }),
      (effect) =>
        effect.kind === 'run' && /^remove-(az|s3|ec2|rds|ddb|cfn|gc[es]|vm$|ad[a-z]|mg)/.test(effect.call.name),
    ),
  },
  {
    id: 'cloud.storage',
    severity: 'high',
    reason: 'It would delete stored objects in bulk.',
    safer: 'Run it with its dry-run option and show the list.',
    stops: [
      'aws s3 rm s3://media --recursive',
      'aws s3 sync . s3://media --delete',
      'rclone purge remote:media',
      'gsutil rb gs://media',
    ],
    passes: ['aws s3 sync . s3://media', 'aws s3 rm s3://media --recursive --dryrun', 'rclone copy a remote:b'],
    matches: onCommands({
      aws: / s3 (rb |rm .*--recursive |sync .*--delete )/,
      gsutil: /^(?!.* -n ).* (rm|rb|rsync .*-\w*d\w*) /,
      gcloud: / --delete-unmatched-destination-objects /,
      rclone: /^(?!.* -n ).* (purge|delete|deletefile|sync|cleanup) /,
      's3cmd s5cmd mc azcopy b2': / (rm|rb|del|remove|delete-bucket|--delete(-removed|-destination\S*)?|--remove) /,
      'hdfs hadoop': / -rmr? /,
      'aws-nuke cloud-nuke': ANY,
    }),
  },
  {
    id: 'cloud.http-delete',
    severity: 'medium',
    reason: 'It sends a DELETE request to a remote service.',
    safer: 'Fetch the resource first, and let the user delete it.',
    stops: [
      'curl -X DELETE https://example.com/v1/volumes/1',
      'http DELETE example.com/users/1',
      'curl -XDELETE localhost:9200/_all',
    ],
    passes: ['curl -X DELETE http://localhost:3000/items/1', 'curl https://example.com/delete'],
    matches: onCommands({
      'curl wget http https xh'(line) {
        const isLocal =
          /[ /](localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|[\w.-]+\.(localhost|test))(?!:9200)[:/ ]| :\d+\//.test(line);
        return / (-\w*X ?|--(request|method)[ =])delete /i.test(line) ||
          /^ (-\S+ )*DELETE /.test(line) ||
          /\/_delete_by_query/.test(line)
          ? !isLocal
          : false;
      },
    }),
  },
];
