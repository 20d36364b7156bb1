import { parseArguments } from '../args.ts';
import { onCommands, type Rule } from './rule.ts';

const ENGINES = 'docker podman nerdctl docker-compose podman-compose finch sail';
const KUBECTL_VALUED =
  '-n --namespace --context --kubeconfig --cluster --user -l --selector -f --filename -k -o --field-selector --grace-period --timeout -s --server --as';

export const containerRules: Rule[] = [
  {
    id: 'containers.volumes',
    severity: 'high',
    reason: 'It would delete container volumes, where databases keep their data.',
    safer: 'Leave the volumes out, or remove the one that you mean after a backup.',
    stops: [
      'docker compose down -v',
      'docker volume rm pgdata',
      'docker system prune --volumes',
      'docker system prune -af',
      'docker rm -f $(docker ps -aq)',
    ],
    passes: [
      'docker compose down',
      'docker run --rm -v data:/data alpine ls',
      'docker rm -f web',
      'docker image prune -f',
    ],
    matches: onCommands({
      [ENGINES]:
        /^(?!.* (exec|run|build|logs) ).* (volume (rm|remove|prune)|system reset|machine (rm|reset)|(stack|service) (rm|remove|down)|swarm leave|(down|rm) (.* )?(-[a-z]*v[a-z]*|--volumes?(=true)?)|system prune (.* )?(--volumes|--all|-\w*a\w*)|rm (.* )?(-\w*f\w*|--force) (.* )?(\uE000:\S*|-a|--all)) /,
    }),
  },
  {
    id: 'containers.kubernetes',
    severity: 'high',
    reason: 'It would delete or take down resources in a cluster that nothing recreates.',
    safer: 'Run it with --dry-run=client, check the context, and let the user confirm.',
    stops: [
      'kubectl delete ns prod',
      'kubectl -n shop delete pvc/data-0',
      'kubectl delete pods --all',
      'helm uninstall api',
      'kubectl drain node-1',
    ],
    passes: [
      'kubectl delete pod api-7d9f',
      'kubectl get pods -n delete',
      'kubectl auth can-i delete pods',
      'kubectl rollout restart deploy/api',
    ],
    matches: onCommands({
      'kubectl oc k microk8s k3s'(line, { args }) {
        const { operands, has, values } = parseArguments(
          args.filter((arg) => arg !== 'kubectl'),
          `${KUBECTL_VALUED} --replicas`,
        );
        const [verb, kind = ''] = operands;
        if (verb === 'delete') return has('--all -A --all-namespaces') || !/^(po|pods?|jobs?)(\/|$)/.test(kind);
        return (
          verb === 'drain' ||
          (verb === 'scale' && values('--replicas')[0] === '0') ||
          (verb === 'replace' && has('--force')) ||
          (verb === 'apply' && / --prune /.test(line))
        );
      },
      helm: (_, { args }) =>
        /^(uninstall|delete|del|un)$/.test(
          parseArguments(args, '-n --namespace --kube-context --kubeconfig').operands[0] ?? '',
        ),
      'helmfile skaffold flux argocd velero istioctl kapp': / (destroy|delete|uninstall) /,
      'kubeadm talosctl': / reset /,
      'minikube kind k3d colima': /^ (cluster )?delete /,
    }),
  },
];
