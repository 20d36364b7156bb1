// Taking down what real users depend on. It can be started again, but the time that it was down is not given back.
import { likelyValues } from '../args.ts';
import type { Call } from '../effects.ts';
import { combined } from './commands.ts';
import type { Rule } from './rule.ts';
import { haltsProduction } from './services.ts';
import { aimsAtProduction, aimsAtRehearsal, isLocalHost, remoteNames, variablesLike } from './stages.ts';

/** A hosted thing is taken to be in use, unless a name says that it is for development or tests. */
const mayBeProduction = (call: Call) => !aimsAtRehearsal(call);

function isOnServer(call: Call): boolean {
  const engines = [...likelyValues(call.args, '-H --host'), ...variablesLike(call, /^DOCKER_HOST$/)];
  const hosts = [...remoteNames(call), ...engines.filter((engine) => engine.startsWith('ssh:'))];
  return hosts.some((host) => !isLocalHost(host) && host !== 'vagrant') && mayBeProduction(call);
}

/** A file such as `compose.prod.yml` is often tried out on the developer's own machine. */
function isOnProductionEngine(call: Call): boolean {
  const args = likelyValues(call.args, '--context -c -H --host');
  return isOnServer(call) || aimsAtProduction({ ...call, args });
}

const isServerOrProduction = (call: Call) => isOnServer(call) || aimsAtProduction(call);

const HALTS = /^(stop|pause|suspend|deallocate|disable|shutdown|power-?off|power_off|hibernate|reboot|failover)$/;
const AWS_HALTS = /^(stop|reboot|pause|failover|disable)-(instances?|db-\w+|(cache-)?cluster|key|application)$/;
const NO_CAPACITY = combined(
  [
    ...['--desired-count', '--desired-capacity', '--max-size', '--reserved-concurrent-executions', '--replicas'],
    ...['--size', '--num-nodes', '--node-count', '--max-instances', '--max-replicas', '--new-capacity', '--nodes'],
  ],
  [' 0'],
);
const CLOUDS = [
  ...['gcloud', 'az', 'doctl', 'hcloud', 'linode-cli', 'scw', 'oci', 'openstack', 'ibmcloud', 'vultr-cli'],
  ...['civo', 'exo', 'eksctl', 'atlas', 'fly', 'flyctl', 'cf', 'render', 'koyeb', 'railway'],
];

export const outageRules: Rule[] = [
  {
    id: 'cloud.outage',
    severity: 'high',
    reason: 'It would take down, or cut off, something that real users may depend on.',
    safer: 'Check its status, and let the user stop it.',
    stops: ['skyctl app stop shop --env production'],
    passes: ['skyctl app stop shop --env staging', 'skyctl app status shop --env production'],
    matches: haltsProduction,
    commands: [
      {
        programs: ['aws'],
        verbs: [[/./, AWS_HALTS], 'ec2 revoke-security-group-*', 'ec2 detach-*', 'ec2 disassociate-address'],
        when: mayBeProduction,
        stops: ['aws ec2 stop-instances --instance-ids i-1'],
        passes: ['aws rds stop-db-instance --db-instance-identifier shop-dev', 'aws athena stop-query-execution'],
      },
      {
        programs: ['aws', ...CLOUDS],
        options: [...NO_CAPACITY, '--activation-policy never', '--activation-policy NEVER'],
        when: mayBeProduction,
        stops: ['aws ecs update-service --service api --desired-count 0'],
        passes: ['aws ecs update-service --service api --desired-count 3'],
      },
      {
        programs: CLOUDS,
        words: [HALTS, 'instances reset', 'scale count 0', 'projects unlink'],
        unless: { words: ['config', 'jobs', 'job', 'builds', 'emulators', 'agent', 'workstations', 'list', 'logs'] },
        when: mayBeProduction,
        stops: ['az vm deallocate -g shop -n db1', 'fly scale count 0'],
        passes: ['gcloud compute instances stop dev-box', 'gcloud compute instances start db1'],
      },
      {
        programs: ['heroku', 'dokku'],
        words: ['maintenance:on', 'ps:stop', 'ps:kill', /^\w+=0$/],
        unless: { verbs: ['config*'] },
        when: mayBeProduction,
        stops: ['heroku ps:scale web=0 -a shop'],
        passes: ['heroku ps:scale web=2 -a shop', 'heroku config:set DEBUG=0'],
      },
      {
        programs: ['stop-azvm', 'stop-azwebapp', 'stop-azakscluster', 'stop-ec2instance', 'stop-rds*', 'stop-gce*'],
        when: mayBeProduction,
        stops: ['powershell: Stop-AzVM -Name db1 -Force'],
      },
      {
        programs: ['kamal', 'nomad'],
        verbs: ['stop', 'job stop', 'app stop', 'proxy stop', 'accessory stop', 'app maintenance', 'node drain'],
        when: mayBeProduction,
        stops: ['nomad job stop api'],
      },
      { programs: ['kubectl', 'oc', 'k'], verbs: ['cordon'], when: aimsAtProduction, stops: ['kubectl cordon prod-1'] },
      {
        programs: ['docker'],
        verbs: ['service scale *=0'],
        when: mayBeProduction,
        stops: ['docker service scale api=0'],
      },
      { programs: ['vault'], verbs: ['operator seal'], stops: ['vault operator seal'] },
      {
        programs: ['kubectl', 'oc', 'k'],
        words: [/:NoExecute$/, /"replicas": ?0\b/],
        unless: { verbs: ['get', 'describe'] },
        when: mayBeProduction,
        stops: [`kubectl patch deploy api -p '{"spec":{"replicas":0}}'`],
      },
      {
        programs: ['systemctl', 'service', 'rc-service', 'launchctl', 'supervisorctl', 'pm2', 'sv', 'monit'],
        words: ['stop', 'disable', 'mask', 'kill', 'delete', 'down', 'unload', 'isolate'],
        when: isServerOrProduction,
        stops: ['ssh web1 sudo systemctl stop nginx'],
        passes: ['sudo systemctl stop nginx', 'ssh staging systemctl stop api', 'ssh web1 systemctl reload nginx'],
      },
      {
        programs: ['nginx', 'apachectl', 'caddy', 'pg_ctl', 'pg_ctlcluster', 'mysqladmin', 'redis-cli', 'rabbitmqctl'],
        words: ['stop', 'quit', 'shutdown', 'stop_app'],
        ignoreCase: true,
        when: isServerOrProduction,
        stops: ['mysqladmin -h db.prod.example.com shutdown'],
        passes: ['pg_ctl -D /tmp/pg stop'],
      },
      {
        programs: ['docker', 'podman', 'docker-compose', 'podman-compose'],
        verbs: combined(['', 'container ', 'compose '], ['stop', 'kill', 'rm', 'down', 'pause']),
        when: isOnProductionEngine,
        stops: ['docker --context prod compose down', 'ssh web1 docker stop api'],
        passes: ['docker compose -f compose.prod.yml down', 'ssh web1 docker ps'],
      },
      {
        programs: ['pkill', 'killall', 'ifdown', 'stop-service', 'stop-website', 'stop-webapppool'],
        unless: { words: ['-0', '-HUP', '-USR*'] },
        when: isOnProductionEngine,
        stops: ['ssh web1 pkill gunicorn'],
      },
      {
        programs: ['ip', 'ifconfig', 'iptables', 'ufw'],
        words: ['down', '-P INPUT DROP', 'deny 22*', 'deny ssh', 'deny 80*', 'deny 443*'],
        when: isOnServer,
        stops: ['ssh web1 sudo ip link set eth0 down'],
      },
      {
        programs: ['artisan'],
        verbs: ['down'],
        when: isServerOrProduction,
        stops: ['ssh web1 php artisan down'],
        passes: ['php artisan down'],
      },
    ],
  },
];
