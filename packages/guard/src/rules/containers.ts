import { likelyOperands, likelyValues, parseArguments } from '../args.ts';
import type { Call, Effect } from '../effects.ts';
import { combined } from './commands.ts';
import { callsBefore } from './earlier.ts';
import type { Matcher, Rule, Scene } from './rule.ts';
import { namesScratch, variablesLike } from './stages.ts';
import { removesOnlyScratch, staysLocal, takesAll, wasMade } from './throwaway.ts';

const ENGINE = {
  programs: ['docker', 'podman', 'nerdctl', 'docker-compose', 'podman-compose', 'finch', 'sail'],
  valued: ['-p', '-H', '-c'],
  unless: { words: ['exec', 'run', 'build', 'logs'] },
};

const KUBECTL = {
  programs: ['kubectl', 'oc', 'k', 'microk8s', 'k3s'],
  valued: [
    ...['-n', '--namespace', '--context', '--kubeconfig', '--cluster', '--user', '-s', '--server', '--as'],
    ...['-l', '--selector', '--field-selector', '-f', '--filename', '-k', '-o'],
    ...['--grace-period', '--timeout', '--replicas'],
  ],
};

/** microk8s and k3s carry their own, as in `k3s kubectl delete`. */
const kubectl = (...verbs: string[]) => combined(['', 'kubectl '], verbs);

/** What a controller makes again. */
const RECREATED = combined(combined(['delete '], ['po', 'pod', 'pods', 'job', 'jobs', 'event', 'events', 'lease']), [
  '',
  '/*',
]);

const isEngine = ({ name }: Call) => ENGINE.programs.includes(name);

/** Whether a listing, as in `$(docker ps -q)`, has every container or image of the machine in it. */
function listsEverything(call: Call, scene: Scene): boolean {
  if (!call.args.some((arg) => arg.includes('\uE000:'))) return false;
  const before = callsBefore(call, scene);
  const at = before.findLastIndex(
    (earlier) => isEngine(earlier) && /^(ps|ls|list|images)$/m.test(earlier.args.join('\n')),
  );
  const listing = before[at];
  if (!listing || listing.name.endsWith('compose') || listing.args.includes('compose')) return false;
  const { has, values, operands } = parseArguments(listing.args, '-f --filter --format -n --last --context -H');
  const isFiltered = values('-f --filter').some((filter) => filter !== 'status=running');
  const isCut = ({ name, args }: Call) => /grep$|^(rg|head)$/.test(name) && !args.includes('-v');
  const namesOne = !/^(ps|ls|list|images)$/.test(operands.at(-1) ?? '');
  return !isFiltered && !namesOne && !has('-l --latest -n --last') && !before.slice(at + 1).some(isCut);
}

const endsEveryContainer: Matcher = ({ kind, call }, scene) => {
  if (kind !== 'run' || !isEngine(call)) return false;
  const verb = likelyOperands(call.args).find((word) => !/^(container|image|pod)$/.test(word));
  return /^(rm|remove|rmi|stop|kill)$/.test(verb ?? '') && (takesAll(call) || listsEverything(call, scene));
};

const LOCAL_CLUSTER = /^(kind-.*|k3d-.*|minikube|docker-desktop|rancher-desktop|orbstack|colima)$/;

function isScratchComposeProject(call: Call): boolean {
  const projects = [...likelyValues(call.args, '-p --project-name'), ...variablesLike(call, /^COMPOSE_PROJECT_NAME$/)];
  const names = projects.length > 0 ? projects : likelyValues(call.args, '-f --file');
  return names.length > 0 && names.every(namesScratch) && staysLocal(call);
}

function isInScratchCluster(call: Call, scene: Scene): boolean {
  const isLocal = likelyValues(call.args, '--context --kube-context').some((name) => LOCAL_CLUSTER.test(name));
  const [namespace] = likelyValues(call.args, '-n --namespace');
  const isFresh = namespace !== undefined && wasMade('namespace', namespace, call, scene, KUBECTL.programs);
  return (isLocal && staysLocal(call)) || isFresh || removesOnlyScratch(call, scene, false);
}

/** Whether the containers, volumes or cluster are there only for a test. */
export function isThrowawayContainer({ call }: Effect, scene: Scene): boolean {
  if (/^(minikube|kind|k3d|colima)$/.test(call.name)) return removesOnlyScratch(call, scene, true);
  if (!isEngine(call)) return isInScratchCluster(call, scene);
  if (call.name.endsWith('compose') || call.args.includes('compose')) return isScratchComposeProject(call);
  return !call.args.includes('--context') && removesOnlyScratch(call, scene, true);
}

export const containerRules: Rule[] = [
  {
    id: 'containers.volumes',
    severity: 'high',
    reason: "It would delete volumes, where databases keep their data, or take down every project's containers.",
    safer: 'Leave the volumes out, and name the containers that you mean.',
    stops: ['docker rm -f $(docker ps -aq)', 'docker ps -q | xargs docker stop', 'podman kill --all'],
    passes: [
      'docker rm -f web',
      'docker rm -f $(docker ps -aq --filter name=web)',
      'docker stop $(docker compose ps -q)',
    ],
    matches: endsEveryContainer,
    commands: [
      {
        ...ENGINE,
        words: ['down', 'rm'],
        options: ['-v', '--volume', '--volumes'],
        stops: ['docker compose down -v'],
        passes: [
          'docker compose down',
          'docker compose -p shop-e2e down -v',
          'docker run --rm -v data:/data alpine ls',
        ],
      },
      {
        ...ENGINE,
        words: [
          ...['volume rm', 'volume remove', 'volume prune', 'system reset', 'machine rm', 'machine reset'],
          ...['stack rm', 'stack remove', 'stack down', 'service rm', 'service remove', 'service down', 'swarm leave'],
          ...['secret rm', 'secret remove', 'node rm'],
        ],
        stops: ['docker volume rm pgdata'],
        passes: ['docker volume rm pgdata-test', 'docker volume create v7 && docker volume rm v7'],
      },
      {
        ...ENGINE,
        words: ['system prune'],
        options: ['--volumes', '--all', '-a'],
        stops: ['docker system prune --volumes', 'docker system prune -af'],
        passes: ['docker image prune -f'],
      },
    ],
  },
  {
    id: 'containers.kubernetes',
    severity: 'high',
    reason: 'It would delete or take down resources in a cluster that nothing recreates.',
    safer: 'Run it with --dry-run=client, check the context, and let the user confirm.',
    commands: [
      {
        ...KUBECTL,
        verbs: kubectl('delete', 'drain'),
        unless: { verbs: kubectl(...RECREATED) },
        stops: ['kubectl delete ns prod', 'kubectl -n shop delete pvc/data-0', 'k3s kubectl drain node-1'],
        passes: ['kubectl delete pod api-7d9f', 'kubectl get pods -n delete', 'kubectl auth can-i delete pods'],
      },
      {
        ...KUBECTL,
        verbs: kubectl('delete'),
        options: ['--all', '-A', '--all-namespaces'],
        stops: ['kubectl delete pods --all'],
      },
      {
        ...KUBECTL,
        verbs: kubectl('scale'),
        options: ['--replicas 0'],
        stops: ['kubectl scale deploy/api --replicas=0'],
        passes: ['kubectl scale deploy/api --replicas=2', 'kubectl rollout restart deploy/api'],
      },
      { ...KUBECTL, verbs: kubectl('replace'), options: ['--force'], stops: ['kubectl replace --force -f db.yaml'] },
      { ...KUBECTL, verbs: kubectl('apply'), options: ['--prune'], stops: ['kubectl apply --prune --all -f k8s'] },
      {
        programs: ['helm'],
        verbs: ['uninstall', 'delete', 'del', 'un'],
        valued: ['-n', '--namespace', '--kube-context', '--kubeconfig'],
        stops: ['helm uninstall api'],
      },
      {
        programs: ['helmfile', 'skaffold', 'flux', 'argocd', 'velero', 'istioctl', 'kapp'],
        words: ['destroy', 'delete', 'uninstall'],
        stops: ['argocd app delete shop'],
      },
      { programs: ['crictl'], verbs: ['rm', 'rmp'], options: ['-a', '--all'], stops: ['crictl rm -af'] },
      { programs: ['k3s-uninstall.sh', 'k3s-killall.sh', 'rke2-uninstall.sh'], stops: ['k3s-uninstall.sh'] },
      { programs: ['kubeadm', 'talosctl', 'microk8s', 'k0s'], words: ['reset'], stops: ['kubeadm reset'] },
      {
        programs: ['minikube', 'kind', 'k3d', 'colima'],
        verbs: ['delete', 'cluster delete'],
        stops: ['kind delete cluster'],
        passes: ['k3d cluster delete scratch', 'minikube start -p m7 && minikube delete -p m7'],
      },
    ],
  },
];
