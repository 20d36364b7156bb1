import { combined } from './commands.ts';
import type { Rule } from './rule.ts';
import { aimsAtProduction } from './stages.ts';

/** They run each other's tasks, as in `sail artisan migrate:fresh`, so every task is looked for under each. */
const TASK_RUNNERS = [
  ...['rails', 'rake', 'hanami', 'artisan', 'sail', 'console', 'symfony', 'mix', 'mvn', 'mvnw', 'gradle', 'gradlew'],
  ...['gitlab-rails', 'gitlab-rake', 'npm', 'ace', 'sequelize', 'sequelize-cli', 'mikro-orm'],
  ...['typeorm', 'typeorm-ts-node-commonjs', 'typeorm-ts-node-esm'],
];
const DB_TASKS = [
  ...['drop', 'reset', 'purge', 'wipe', 'truncate_all', 'schema:load', 'structure:load'],
  ...['migrate:reset', 'migrate:undo:all', 'seed:replant'],
];
const DOCTRINE_DROP = /^d(octrine)?:(d|database|s|schema):d(rop)?$/;
const GO_MIGRATORS = ['dbmate', 'goose', 'migrate'];

export const migrationRules: Rule[] = [
  {
    id: 'db.reset',
    severity: 'high',
    reason: 'It would reset the database and lose its data.',
    safer: 'Apply migrations forward, or run it against a local test database.',
    commands: [
      {
        programs: ['prisma'],
        words: ['migrate reset', '--force-reset', '--accept-data-loss'],
        stops: ['npx prisma migrate reset'],
        passes: ['npx prisma migrate dev'],
      },
      {
        programs: TASK_RUNNERS,
        // A last part names one of several databases, as in `db:drop:primary`.
        words: combined(combined(['db:', 'db_'], DB_TASKS), ['', ':*']),
        ignoreCase: true,
        stops: ['bundle exec rake db:drop'],
        passes: ['RAILS_ENV=test rails db:reset'],
      },
      {
        programs: TASK_RUNNERS,
        words: [
          ...combined(['migrate:', 'migration:'], ['fresh', 'refresh', 'reset']),
          ...[
            'schema:drop',
            'schema:fresh',
            'ecto.drop',
            'ecto.reset',
            'ash.reset',
            'ash_postgres.drop',
            'db:migrate VERSION=0',
          ],
          ...[DOCTRINE_DROP, 'doctrine:fixtures:load', 'flywayClean', 'flyway:clean', 'liquibase:dropAll'],
        ],
        ignoreCase: true,
        stops: ['./gradlew flywayClean', 'php artisan migrate:fresh'],
        passes: ['php artisan migrate'],
      },
      { programs: TASK_RUNNERS, words: ['ecto.rollback'], options: ['--all'], stops: ['mix ecto.rollback --all'] },
      { programs: ['drizzle-kit'], words: ['drop'], stops: ['npx drizzle-kit drop'] },
      { programs: ['drizzle-kit'], words: ['push*'], options: ['--force'], stops: ['npx drizzle-kit push --force'] },
      {
        programs: ['manage.py', 'django-admin', 'django'],
        words: ['flush', 'reset_db', 'reset_schema', 'migrate * zero'],
        stops: ['python manage.py flush'],
      },
      {
        programs: ['alembic', 'flask'],
        words: ['downgrade base', 'db drop'],
        stops: ['alembic downgrade base'],
        passes: ['alembic downgrade -1'],
      },
      { programs: ['knex'], words: ['migrate:rollback'], options: ['--all'], stops: ['knex migrate:rollback --all'] },
      {
        programs: ['flyway', 'liquibase', 'atlas'],
        words: ['clean', 'dropAll', 'drop-all'],
        ignoreCase: true,
        stops: ['liquibase dropAll'],
      },
      {
        programs: ['dotnet', 'dotnet-ef'],
        words: ['database drop', 'database update 0'],
        stops: ['dotnet ef database update 0'],
      },
      {
        programs: ['drush'],
        verbs: [...combined(['sql-', 'sql:', 'site-', 'site:'], ['drop', 'create', 'sync', 'install']), 'si'],
        stops: ['drush sql:drop', 'drush site:install standard'],
        passes: ['drush sql:dump', 'drush cache:rebuild'],
      },
      { programs: ['drush'], words: ['@* sql*drop', '@* sql*sync'], stops: ['drush @shop sql-drop'] },
      {
        programs: ['phinx', 'cake', 'console'],
        words: ['rollback'],
        options: ['-t 0', '--target 0'],
        stops: ['vendor/bin/phinx rollback -t 0'],
      },
      {
        programs: ['hasura'],
        words: ['migrate apply'],
        options: ['--down all'],
        stops: ['hasura migrate apply --down all'],
        passes: ['hasura migrate apply --down 1'],
      },
      {
        programs: ['db-migrate', 'graphile-migrate', 'soda', 'buffalo', 'encore', 'wasp', 'redwood', 'rw', 'blitz'],
        words: ['reset', 'drop'],
        stops: ['npx graphile-migrate reset --erase'],
      },
      {
        programs: ['yii', 'spark', 'payload', 'craft'],
        words: [/^migrate[:/](fresh|refresh|reset)$/, 'migrate/down all', 'db:delete', 'db/drop-all-tables'],
        stops: ['php yii migrate/fresh'],
      },
      {
        programs: ['dbt'],
        options: ['--full-refresh'],
        when: aimsAtProduction,
        stops: ['dbt run --full-refresh -t prod'],
      },
      {
        programs: ['sqitch'],
        // With no change named, it reverts every one.
        when: ({ args }) => args.filter((arg) => arg !== '-y').join() === 'revert',
        stops: ['sqitch revert -y'],
        passes: ['sqitch revert --to @HEAD^'],
      },
      { programs: ['piccolo', 'yoyo'], words: ['backwards * all', 'rollback --all'], stops: ['yoyo rollback --all'] },
      { programs: ['bench'], words: ['reinstall', 'uninstall-app'], stops: ['bench --site shop uninstall-app crm'] },
      { programs: ['drop-database'], stops: ['powershell: Drop-Database'] },
      {
        programs: ['supabase', 'wp', 'sqlx', 'diesel', 'sea-orm-cli', 'airflow', 'edgedb', 'gel'],
        words: [
          ...combined(['db ', 'database ', 'migrate '], ['reset', 'drop', 'clean', 'fresh', 'refresh', 'wipe']),
          'site empty',
        ],
        stops: ['supabase db reset'],
      },
      { programs: ['supabase'], words: ['stop'], options: ['--no-backup'], stops: ['supabase stop --no-backup'] },
      { programs: GO_MIGRATORS, words: ['drop', 'reset', 'down-to 0'], stops: ['goose down-to 0'] },
      {
        programs: GO_MIGRATORS,
        words: ['-database'],
        // With no number after it, `down` undoes every migration.
        when: ({ args }) => args.findLast((arg) => arg !== '-all') === 'down',
        stops: ['migrate -database "$DB" down'],
        passes: ['migrate -database "$DB" down 1'],
      },
    ],
  },
];
