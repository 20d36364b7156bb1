import { combined } from './commands.ts';
import type { Rule } from './rule.ts';

const ENGINES = ['docker', 'podman', 'nerdctl', 'buildah'];
const PUBLISHES = combined(['', '+* ', 'pub ', 'release ', 'workspaces '], ['publish', 'unpublish', 'yank', 'upload']);
const SNAPSHOT = { words: ['--snapshot*', '--skip*publish*'] };

export const publishingRules: Rule[] = [
  {
    id: 'publish.package',
    severity: 'high',
    reason: 'It publishes or withdraws a package, and a registry does not let you take that back.',
    safer: 'Use the dry run, and leave the release to the user or to CI.',
    commands: [
      {
        // `npx @changesets/cli` runs as `cli`.
        programs: ['npm', 'pnpm', 'yarn', 'bun', 'lerna', 'changeset', 'cli', 'rush'],
        words: ['publish', 'unpublish', 'deprecate', ...combined(['dist-tag ', 'dist-tags ', 'owner '], ['add', 'rm'])],
        unless: { verbs: ['view', 'info', 'install', 'i', 'add', 'run', 'help', 'search', 'config', 'why', 'ls'] },
        stops: ['npm publish', 'npm unpublish shop@1.0.0', 'npx changeset publish'],
        passes: ['npm publish --dry-run', 'npm pack', 'npm view shop dist-tags'],
      },
      {
        programs: [
          ...['cargo', 'wasm-pack', 'maturin', 'flit', 'rye', 'dart', 'flutter', 'gleam'],
          ...['deno', 'jsr', 'vsce', 'ovsx', 'expo', 'nx'],
        ],
        verbs: PUBLISHES,
        unless: { words: ['-n'] },
        stops: ['cargo publish', 'cargo +nightly publish', 'dart pub publish'],
        passes: ['cargo publish -n'],
      },
      {
        // For these, -n is no dry run: it turns off the prompts or the cache.
        programs: ['poetry', 'uv', 'hatch', 'pdm'],
        verbs: PUBLISHES,
        stops: ['uv publish', 'poetry publish -n'],
      },
      {
        programs: ['twine', 'setup.py', 'conan', 'cabal', 'stack', 'luarocks', 'anaconda'],
        words: ['upload'],
        stops: ['twine upload dist/*'],
      },
      {
        programs: ['gem', 'nuget', 'choco', 'oras', 'pod'],
        verbs: combined(['', 'trunk '], ['push', 'yank', 'delete']),
        stops: ['gem push shop.gem', 'pod trunk push'],
      },
      { programs: ['helm'], verbs: ['push'], stops: ['helm push shop.tgz oci://example.com'] },
      {
        programs: ['dotnet'],
        verbs: ['nuget push', 'nuget delete'],
        stops: ['dotnet nuget push shop.nupkg'],
        passes: ['dotnet publish -c Release'],
      },
      { programs: ['mix'], words: ['hex.publish', 'hex.retire'], stops: ['mix hex.publish'] },
      {
        programs: ['mvn', 'mvnw'],
        words: ['deploy', 'deploy:deploy*', 'release:perform', 'nexus-staging:release'],
        stops: ['mvn deploy'],
      },
      {
        programs: ['gradle', 'gradlew', 'sbt'],
        words: [/^(\S*:)?publish(?!\w*Local)\w*$/, /^(\S*:)?(uploadArchives|closeAndRelease\w+|sonatype\w*Release)$/],
        stops: ['./gradlew publish', 'sbt sonatypeBundleRelease'],
        passes: ['./gradlew publishToMavenLocal'],
      },
      {
        programs: ['publish-module', 'publish-psresource', 'publish-script'],
        stops: ['powershell: Publish-Module -Name Shop'],
      },
    ],
  },
  {
    id: 'publish.release',
    severity: 'medium',
    reason: 'It makes a release, or puts a build in front of real users.',
    safer: 'Make a draft or a preview, and leave the release to the user or to CI.',
    commands: [
      {
        programs: ['gh', 'glab'],
        verbs: ['release create'],
        unless: { words: ['--draft', '-d'] },
        stops: ['gh release create v2.0.0'],
        passes: ['gh release create v2.0.0 --draft', 'gh release list'],
      },
      {
        programs: ENGINES,
        verbs: ['push', 'image push', 'manifest push', 'compose push'],
        unless: { words: ['*localhost*'] },
        stops: ['docker push example.com/shop:latest'],
        passes: ['docker push localhost:5000/shop'],
      },
      {
        programs: ENGINES,
        verbs: ['build', 'bake', 'buildx build', 'buildx bake'],
        options: ['--push'],
        unless: { words: ['*localhost*'] },
        stops: ['docker buildx build --push -t example.com/shop .'],
      },
      {
        programs: ['semantic-release', 'release-it', 'np'],
        unless: { words: ['-d', '-v', '--version', '--release-version', '--changelog'] },
        stops: ['npx semantic-release'],
        passes: ['npx release-it --changelog'],
      },
      {
        programs: ['goreleaser'],
        verbs: ['release'],
        unless: SNAPSHOT,
        stops: ['goreleaser release'],
        passes: ['goreleaser release --snapshot'],
      },
      {
        programs: ['goreleaser'],
        when: ({ args }) => args.every((arg) => arg.startsWith('-')),
        unless: SNAPSHOT,
        stops: ['goreleaser --clean'],
        passes: ['goreleaser check'],
      },
      {
        programs: ['cargo', 'rake'],
        verbs: ['release'],
        words: ['--execute', '-x'],
        stops: ['cargo release minor --execute'],
        passes: ['cargo release minor'],
      },
      {
        programs: ['cargo', 'rake'],
        verbs: ['release'],
        when: ({ args }) => args.length === 1,
        stops: ['rake release'],
      },
      {
        programs: ['vercel', 'netlify'],
        options: ['--prod', '--production'],
        unless: { verbs: ['build', 'env', 'pull', 'ls', 'list', 'logs'] },
        stops: ['vercel deploy --prod'],
        passes: ['vercel build --prod'],
      },
      {
        programs: ['fastlane', 'eas'],
        words: ['deliver', 'supply', 'release', 'submit', 'upload_to_*'],
        stops: ['eas submit -p ios'],
      },
    ],
  },
];
