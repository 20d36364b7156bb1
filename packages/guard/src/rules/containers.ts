import { parseArguments } from '../args.ts';
import type { Call } from '../effects.ts';
import { combined } from './commands.ts';
import type { Rule } from './rule.ts';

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
const RECREATED = combined(['delete po', 'delete pod', 'delete pods', 'delete job', 'delete jobs'], ['', '/*']);

/** Whether `rm` is forced on all containers, or on those that another command lists. */
function forcesEveryContainer({ args }: Call): boolean {
  const { has, operands } = parseArguments(args.slice(args.indexOf('rm')));
  return has('-f --force') && (has('-a --all') || operands.some((name) => name.startsWith('\uE000:')));
}

export const containerRules: Rule[] = [
  {
    id: 'containers.volumes',
    severity: 'high',
    reason: 'It would delete container volumes, where databases keep their data.',
    safer: 'Leave the volumes out, or remove the one that you mean after a backup.',
    commands: [
      {
        ...ENGINE,
        words: ['down', 'rm'],
        options: ['-v', '--volume', '--volumes'],
        stops: ['docker compose down -v'],
        passes: ['docker compose down', 'docker run --rm -v data:/data alpine ls'],
      },
      {
        ...ENGINE,
        words: [
          ...['volume rm', 'volume remove', 'volume prune', 'system reset', 'machine rm', 'machine reset'],
          ...['stack rm', 'stack remove', 'stack down', 'service rm', 'service remove', 'service down', 'swarm leave'],
        ],
        stops: ['docker volume rm pgdata'],
      },
      {
        ...ENGINE,
        words: ['system prune'],
        options: ['--volumes', '--all', '-a'],
        stops: ['docker system prune --volumes', 'docker system prune -af'],
        passes: ['docker image prune -f'],
      },
      {
        ...ENGINE,
        words: ['rm'],
        when: forcesEveryContainer,
        stops: ['docker rm -f $(docker ps -aq)'],
        passes: ['docker rm -f web'],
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
      { programs: ['kubeadm', 'talosctl'], words: ['reset'], stops: ['kubeadm reset'] },
      {
        programs: ['minikube', 'kind', 'k3d', 'colima'],
        verbs: ['delete', 'cluster delete'],
        stops: ['kind delete cluster'],
      },
    ],
  },
];
