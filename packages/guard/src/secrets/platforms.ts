// The commands of clouds, clusters and hosting platforms that print credentials or an application's variables.
import { isSecretName } from '../scan/names.ts';
import type { Printer } from './printers.ts';
import { asksForSecret } from './stores.ts';

const SECRET_RESOURCE = /^(?:[a-z]+,)*secrets?(?:[,/].*)?$/;
const FULL_OUTPUT = /^(?:-o=?|--output=|--)?(?:yaml|json|go-template|template|custom-columns)/;

export const platformPrinters: Printer[] = [
  {
    programs: ['aws'],
    words: [
      ...['get-secret-value', 'batch-get-secret-value', 'export-credentials', '--with-decryption', 'create-access-key'],
      ...['get-session-token', 'get-federation-token', 'assume-role*', 'get-role-credentials', 'eks get-token'],
      ...['get-authorization-token', '--include-value', '--include-values', 'kms decrypt'],
    ],
    prints: 'item',
    stops: ['aws secretsmanager get-secret-value --secret-id db --query SecretString', 'aws sts get-session-token'],
    passes: ['aws secretsmanager get-secret-value --secret-id db --query VersionId', 'aws sts get-caller-identity'],
  },
  {
    programs: ['aws'],
    words: ['configure get *secret*', 'configure get *token', 'get-login-password', 'generate-db-auth-token'],
    prints: 'value',
    stops: ['aws configure get aws_secret_access_key', 'aws ecr get-login-password'],
    passes: ['aws ecr get-login-password | docker login --password-stdin registry.example.com'],
  },
  {
    programs: ['aws'],
    words: ['lambda get-function-configuration', 'lambda get-function', 'describe-configuration-settings'],
    prints: 'description',
    stops: ['aws lambda get-function-configuration --function-name pay --query Environment.Variables'],
    passes: ['aws lambda get-function-configuration --function-name pay --query Runtime'],
  },
  {
    programs: ['gcloud'],
    words: ['secrets versions access', 'print-*-token', 'get-key-string'],
    unless: { options: ['--out-file'] },
    prints: 'value',
    stops: ['gcloud auth print-access-token'],
  },
  {
    programs: ['az'],
    words: [
      ...['keyvault secret show', 'get-access-token', 'keys list', 'list-keys', 'show-connection-string'],
      ...['credential show', 'credential reset', 'create-for-rbac', 'appsettings list', 'connection-string list'],
      ...['list-publishing-*', '--show-values'],
    ],
    prints: 'item',
    stops: [
      'az keyvault secret show -n db',
      'az storage account keys list -n shop',
      'az webapp config appsettings list',
    ],
    passes: ['az webapp config appsettings list --query "[].name" -o tsv', 'az keyvault secret list'],
  },
  {
    programs: ['kubectl', 'oc', 'k'],
    words: [SECRET_RESOURCE],
    when: ({ args }) => args.includes('get') && args.some((arg) => FULL_OUTPUT.test(arg)),
    prints: 'store',
    stops: [
      'kubectl get secret db -o yaml',
      "kubectl get -n shop secret db -o jsonpath='{.data.password}' | base64 -d",
    ],
    passes: [
      'kubectl get secrets',
      "kubectl get secret db -o json | jq '.data | keys'",
      "kubectl get secrets -o jsonpath='{.items[*].metadata.name}'",
      'kubectl get secret db -o yaml | kubectl apply -n test -f -',
    ],
  },
  {
    programs: ['kubectl', 'oc', 'k'],
    words: ['config view'],
    options: ['--raw', '--flatten'],
    prints: 'description',
    stops: ['kubectl config view --raw'],
    passes: ['kubectl config view', "kubectl config view --raw -o jsonpath='{.clusters[0].cluster.server}'"],
  },
  {
    programs: ['doctl', 'kind', 'k3d', 'microk8s', 'clusterctl', 'civo', 'linode-cli'],
    words: ['kubeconfig show', 'get kubeconfig', 'kubeconfig get', 'kubeconfig-view', 'databases connection'],
    prints: 'description',
    stops: ['doctl kubernetes cluster kubeconfig show shop', 'doctl databases connection shop'],
    passes: ['doctl databases connection shop --format Host'],
  },
  {
    programs: ['helm'],
    verbs: ['get values', 'get all', 'get manifest'],
    prints: 'description',
    stops: ['helm get values shop'],
    passes: ['helm get values shop | grep replicaCount', 'helm get notes shop'],
  },
  {
    programs: ['docker', 'podman', 'nerdctl'],
    verbs: ['inspect', 'container inspect', 'service inspect'],
    // A name with a tag is an image's.
    unless: { options: ['--type image', '--type network', '--type volume'], words: [/^[\w./-]+:[\w.-]+$/] },
    selectedBy: '-f',
    prints: 'description',
    stops: ['docker inspect web', "docker inspect -f '{{json .Config.Env}}' web", 'docker inspect web | grep -A20 Env'],
    passes: [
      "docker inspect -f '{{.State.Status}}' web",
      "docker inspect web | jq '.[0].Mounts'",
      'docker inspect node:22',
    ],
  },
  {
    programs: ['docker', 'podman', 'docker-compose', 'podman-compose'],
    words: ['config', 'convert'],
    unless: {
      options: [
        ...['-q', '--quiet', '-o', '--output', '--no-interpolate', '--services', '--volumes', '--networks'],
        ...['--images', '--profiles', '--hash', '--variables'],
      ],
    },
    when: ({ name, args }) => name.endsWith('compose') || args.includes('compose'),
    prints: 'description',
    stops: ['docker compose config'],
    passes: ['docker compose config --quiet', 'docker compose config | grep image:'],
  },
  {
    programs: ['terraform', 'tofu', 'terragrunt'],
    verbs: ['state pull', 'show -json', 'output -json'],
    // With a name, `output` prints that one value, and `show` a plan.
    when: ({ args }) => /^(pull|-.*|.*\.tfstate)$/.test(args.at(-1) ?? ''),
    prints: 'description',
    stops: ['terraform output -json', 'terraform state pull'],
    passes: ['terraform output', 'terraform output -json | jq .vpc_id.value', 'terraform state pull > /tmp/state.json'],
  },
  {
    programs: ['terraform', 'tofu', 'terragrunt'],
    verbs: ['output'],
    when: ({ args }) => args.some((arg) => isSecretName(arg) || /kube_?config/.test(arg)),
    prints: 'value',
    stops: ['terraform output -raw db_password'],
    passes: ['terraform output -raw bucket_name'],
  },
  {
    programs: ['pulumi', 'esc'],
    options: ['--show-secrets'],
    prints: 'store',
    stops: ['pulumi stack output --show-secrets'],
    passes: ['pulumi config'],
  },
  {
    programs: ['pulumi'],
    verbs: ['config get'],
    when: ({ args }) => args.some(isSecretName),
    prints: 'value',
    stops: ['pulumi config get dbPassword'],
    passes: ['pulumi config get aws:region'],
  },
  {
    programs: ['heroku', 'dokku'],
    verbs: ['config', 'config:show', 'config:export', 'pg:credentials:url', 'redis:credentials', 'releases:info'],
    prints: 'store',
    stops: ['heroku config -a shop'],
    passes: ['heroku config -a shop | cut -d: -f1'],
  },
  {
    programs: ['heroku', 'netlify', 'ntl', 'glab', 'convex'],
    verbs: ['config:get', 'env:get', 'variable get', 'env get'],
    when: asksForSecret(/get$/),
    prints: 'value',
    stops: ['heroku config:get DATABASE_URL -a shop'],
    passes: ['heroku config:get NODE_ENV -a shop', 'psql "$(heroku config:get DATABASE_URL)"'],
  },
  {
    programs: ['netlify', 'ntl'],
    verbs: ['env:list'],
    options: ['--plain', '--json'],
    prints: 'store',
    stops: ['netlify env:list --plain'],
  },
  {
    programs: ['railway'],
    verbs: ['variables', 'variable', 'vars'],
    unless: { options: ['--set'], words: ['set', 'delete'] },
    prints: 'store',
    stops: ['railway variables --kv'],
  },
  {
    programs: [
      'cf',
      'eb',
      'azd',
      'supabase',
      'glab',
      'convex',
      'sst',
      'firebase',
      'neonctl',
      'neon',
      'stripe',
      'kamal',
    ],
    verbs: [
      ...['printenv', 'env get-values', 'env list', 'service-key', 'projects api-keys', 'variable export'],
      ...['secret list', 'secrets print', 'functions:secrets:access', 'functions:config:get', 'connection-string'],
      'config --list',
    ],
    // Only the names of azd's environments.
    when: ({ name, args }) => !(name === 'azd' && args.includes('list')),
    prints: 'store',
    stops: ['eb printenv', 'supabase projects api-keys', 'firebase functions:secrets:access STRIPE_KEY'],
    passes: ['supabase secrets list', 'azd env list'],
  },
  { programs: ['cf'], verbs: ['env', 'oauth-token'], prints: 'store', stops: ['cf env shop'] },
];
