// What a manifest says about its module, for each ecosystem.
import { isRecord, parseJson } from '@keelson/core';
import type { Module } from './schemas.ts';

export interface Manifest {
  name: string;
  text: string;
  /** Whether a file or folder of this name lies beside it. */
  has(name: string): boolean;
  /** The first of these names in its folder, or else in the nearest one above that has any. */
  nearest(...names: string[]): string | undefined;
}

interface Ecosystem {
  manifest: RegExp;
  /** Each name, or `Name=dependency` where they differ. */
  frameworks: string;
  read(manifest: Manifest): Omit<Module, 'path' | 'ecosystem' | 'frameworks'> & { dependencies?: string[] };
}

export function jsonIn(text: string): Record<string, Record<string, string> | undefined> {
  const { value } = parseJson(text, '');
  return isRecord(value) ? (value as ReturnType<typeof jsonIn>) : {};
}

const when = (condition: unknown, command: string) => (condition ? command : undefined);
const tomlName = (text: string) => /^name\s*=\s*["'](.+?)["']/m.exec(text)?.[1];
const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);
const LOCKS: Record<string, string> = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};

export const ecosystems: Record<string, Ecosystem> = {
  node: {
    manifest: /^package\.json$/,
    frameworks:
      'React Next.js=next Vue Nuxt Svelte Angular=@angular/core Astro Express Fastify NestJS=@nestjs/core Hono Koa Electron Prisma Vite Vitest Jest Mocha Playwright=@playwright/test',
    read({ text, has, nearest }) {
      const json = jsonIn(text);
      const packageManager =
        /^(npm|pnpm|yarn|bun)@/.exec(`${json.packageManager}`)?.[1] ??
        LOCKS[nearest(...Object.keys(LOCKS)) ?? ''] ??
        'npm';
      // `bun test` is Bun's own runner, and not the script.
      const script = (name: string) =>
        when(
          json.scripts?.[name] && !/no test specified/.test(json.scripts[name]),
          `${packageManager} ${name === 'test' && packageManager !== 'bun' ? '' : 'run '}${name}`,
        );
      return {
        name: asText(json.name),
        packageManager,
        workspace: json.workspaces !== undefined || has('pnpm-workspace.yaml'),
        dependencies: Object.keys({ ...json.dependencies, ...json.devDependencies }),
        commands: { build: script('build'), test: script('test'), lint: script('lint') ?? script('check') },
      };
    },
  },
  python: {
    manifest: /^(pyproject\.toml|setup\.py|setup\.cfg|Pipfile|requirements([-_]\w+)?\.txt)$/,
    frameworks: 'Django Flask FastAPI SQLAlchemy Celery pandas PyTorch=torch pytest',
    read({ text, has, nearest }) {
      const tool =
        /^\[tool\.(poetry|uv|pdm)\b/m.exec(text)?.[1] ??
        nearest('uv.lock', 'poetry.lock', 'pdm.lock', 'Pipfile')?.replace('.lock', '').replace('Pipfile', 'pipenv');
      const run = tool ? `${tool} run ` : '';
      const usesPytest = /\bpytest\b/.test(text) || has('pytest.ini') || has('conftest.py');
      const linter =
        /\bruff\b/.test(text) || has('ruff.toml')
          ? 'ruff check .'
          : when(/\bflake8\b/.test(text) || has('.flake8'), 'flake8');
      const test = usesPytest
        ? 'pytest'
        : (when(has('manage.py'), 'python manage.py test') ??
          when(has('tox.ini'), 'tox') ??
          when(has('tests'), 'python -m unittest discover -s tests'));
      return {
        name: tomlName(text),
        packageManager: tool ?? 'pip',
        workspace: text.includes('[tool.uv.workspace]'),
        commands: {
          build: when(text.includes('[build-system]'), tool && tool !== 'pipenv' ? `${tool} build` : 'python -m build'),
          test: test && run + test,
          lint: linter && run + linter,
        },
      };
    },
  },
  go: {
    manifest: /^go\.(mod|work)$/,
    frameworks:
      'Gin=gin-gonic/gin Echo=labstack/echo Fiber=gofiber/fiber chi=go-chi/chi Cobra=spf13/cobra GORM=gorm.io/gorm',
    read({ text, has, nearest }) {
      const packages = has('go.work')
        ? [...text.matchAll(/^\s*(?:use\s+)?(\.[\w./-]*)\s*$/gm)].map(([, path]) => `${path}/...`).join(' ')
        : './...';
      const lint = `${nearest('.golangci.yml', '.golangci.yaml') ? 'golangci-lint run' : 'go vet'} ${packages}`;
      return {
        name: /^module\s+(\S+)/m.exec(text)?.[1],
        packageManager: 'go',
        workspace: has('go.work'),
        commands: { build: `go build ${packages}`, test: `go test ${packages}`, lint },
      };
    },
  },
  rust: {
    manifest: /^Cargo\.toml$/,
    frameworks: 'Axum Actix=actix-web Rocket Tokio Tauri Bevy Diesel SQLx',
    read({ text }) {
      const all = /^\[workspace[\].]/m.test(text) ? ' --workspace' : '';
      return {
        name: tomlName(text),
        packageManager: 'cargo',
        workspace: all !== '',
        commands: { build: `cargo build${all}`, test: `cargo test${all}`, lint: `cargo clippy${all}` },
      };
    },
  },
  jvm: {
    manifest: /^(pom\.xml|(build|settings)\.gradle(\.kts)?|build\.sbt)$/,
    frameworks: 'Spring=springframework Quarkus Micronaut Ktor Android=com.android Hibernate JUnit',
    read({ name, text, has }) {
      if (name === 'build.sbt')
        return {
          packageManager: 'sbt',
          workspace: text.includes('.aggregate('),
          commands: { build: 'sbt compile', test: 'sbt test' },
        };
      const [maven, gradle] = [has('mvnw') ? './mvnw' : 'mvn', has('gradlew') ? './gradlew' : 'gradle'];
      const artifact = /<artifactId>(.+?)</.exec(text.slice(text.indexOf('</parent>') + 1))?.[1];
      return has('pom.xml')
        ? {
            name: artifact,
            packageManager: 'maven',
            workspace: text.includes('<modules>'),
            commands: {
              build: `${maven} package`,
              test: `${maven} test`,
              lint: when(text.includes('checkstyle'), `${maven} checkstyle:check`),
            },
          }
        : {
            packageManager: 'gradle',
            workspace: /^\s*include\b/m.test(text),
            commands: { build: `${gradle} build`, test: `${gradle} test`, lint: `${gradle} check` },
          };
    },
  },
  dotnet: {
    manifest: /\.(slnx?|[cf]sproj|vbproj)$/,
    frameworks: 'ASP.NET=Sdk.Web EntityFramework=EntityFrameworkCore MAUI=UseMaui xUnit NUnit MSTest',
    read: ({ name, text }) => ({
      name: name.replace(/\.\w+$/, ''),
      packageManager: 'nuget',
      workspace: /Visual Studio Solution|<Solution/.test(text) || /\.slnx?$/.test(name),
      commands: { build: 'dotnet build', test: 'dotnet test', lint: 'dotnet format --verify-no-changes' },
    }),
  },
  ruby: {
    manifest: /^Gemfile$|\.gemspec$/,
    frameworks: 'Rails Sinatra Sidekiq RSpec Minitest',
    read: ({ name, text, has }) => ({
      packageManager: 'bundler',
      workspace: false,
      commands: {
        build: when(name.endsWith('.gemspec'), 'gem build'),
        test:
          when(/rspec/.test(text) || has('.rspec'), 'bundle exec rspec') ??
          when(/["']rails["']/.test(text), 'bin/rails test') ??
          when(has('Rakefile'), 'bundle exec rake test'),
        lint: when(/rubocop/.test(text) || has('.rubocop.yml'), 'bundle exec rubocop'),
      },
    }),
  },
  php: {
    manifest: /^composer\.json$/,
    frameworks:
      'Laravel=laravel/framework Symfony=symfony/framework-bundle Slim=slim/slim PHPUnit=phpunit/phpunit Pest=pestphp/pest',
    read({ text }) {
      const json = jsonIn(text);
      const dependencies = Object.keys({ ...json.require, ...json['require-dev'] });
      const command = (script: string, ...tools: string[]) => {
        const tool = tools.find((each) => dependencies.some((dependency) => dependency.endsWith(`/${each}`)));
        return when(json.scripts?.[script], `composer ${script}`) ?? when(tool, `vendor/bin/${tool}`);
      };
      return {
        name: asText(json.name),
        packageManager: 'composer',
        workspace: false,
        dependencies,
        commands: {
          build: command('build'),
          test: command('test', 'pest', 'phpunit'),
          lint: command('lint', 'phpstan'),
        },
      };
    },
  },
};
