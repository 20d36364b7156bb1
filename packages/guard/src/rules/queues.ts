// Message brokers and job queues. A message that is dropped or skipped is never delivered.
import { type CommandRow, combined } from './commands.ts';

const kafka = (...tools: string[]) => combined(combined(['kafka-'], tools), ['', '.sh']);

export const queueRows: CommandRow[] = [
  {
    programs: kafka('topics', 'delete-records', 'consumer-groups'),
    options: ['--delete', '--offset-json-file', '--delete-offsets'],
    stops: ['kafka-topics --delete --topic orders'],
    passes: ['kafka-topics --bootstrap-server localhost:9092 --delete --topic orders-test'],
  },
  {
    programs: kafka('consumer-groups'),
    words: ['--reset-offsets'],
    options: ['--execute'],
    stops: ['kafka-consumer-groups --group mail --reset-offsets --to-earliest --topic orders --execute'],
    passes: ['kafka-consumer-groups --group mail --reset-offsets --to-earliest --topic orders'],
  },
  {
    programs: kafka('configs'),
    words: [/\bretention\.(ms|bytes)=\d{1,4}\b/],
    stops: ['kafka-configs.sh --alter --entity-name orders --add-config retention.ms=1000'],
    passes: ['kafka-configs.sh --alter --entity-name orders --add-config retention.ms=604800000'],
  },
  {
    programs: kafka('acls', 'storage', 'streams-application-reset'),
    words: ['--remove', 'format', '--application-id'],
    stops: ['kafka-acls.sh --remove --topic orders'],
  },
  {
    programs: ['rpk', 'kaf', 'kafkactl'],
    verbs: ['topic trim*', 'group seek', 'group commit', 'reset offset', 'reset consumer-group-offset'],
    unless: { words: ['--dry'] },
    stops: ['rpk group seek mail --to end'],
  },
  {
    programs: ['rabbitmqctl', 'rabbitmqadmin'],
    words: ['reset', 'force_reset', 'purge*', 'delete_queue', 'delete_vhost', 'forget_cluster_node'],
    stops: ['rabbitmqctl purge_queue orders'],
  },
  {
    programs: ['pulsar-admin', 'pulsarctl'],
    words: ['clear-backlog', 'skip', 'reset-cursor', 'expire-messages*', 'unsubscribe'],
    stops: ['pulsar-admin topics clear-backlog -s mail orders'],
  },
  {
    programs: ['gcloud'],
    words: ['subscriptions seek'],
    stops: ['gcloud pubsub subscriptions seek mail --time=2030-01-01T00:00:00Z'],
  },
  { programs: ['az'], words: ['storage message clear'], stops: ['az storage message clear -q orders'] },
  { programs: ['celery', 'rq'], words: ['purge', 'empty'], stops: ['celery -A shop purge', 'rq empty default'] },
  {
    programs: ['artisan', 'sail'],
    words: ['queue:clear', 'queue:flush', 'horizon:clear'],
    stops: ['php artisan queue:clear redis'],
  },
  { programs: ['postsuper'], words: ['-d ALL'], stops: ['postsuper -d ALL'], passes: ['postsuper -d 4F2A1'] },
];
