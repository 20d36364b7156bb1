import { ANY, onCommands, type Rule } from './rule.ts';

export const publishingRules: Rule[] = [
  {
    id: 'publish.package',
    severity: 'high',
    reason: 'It publishes or withdraws a package, and a registry does not let you take that back.',
    safer: 'Use the dry run, and leave the release to the user or to CI.',
    stops: [
      'npm publish',
      'cargo publish',
      'uv publish',
      './gradlew publish',
      'mvn deploy',
      'npm unpublish shop@1.0.0',
      'npx changeset publish',
    ],
    passes: [
      'npm publish --dry-run',
      'npm pack',
      'dotnet publish -c Release',
      './gradlew publishToMavenLocal',
      'npm view shop dist-tags',
    ],
    matches: onCommands({
      'npm pnpm yarn bun lerna changeset cli rush':
        /^(?! (view|info|install|i|add|run|help|search|config|why|ls) ).* (publish|unpublish|deprecate|dist-tags? (add|rm)|owner (add|rm)) /,
      'cargo poetry uv hatch flit pdm rye maturin deno jsr vsce ovsx dart flutter gleam expo wasm-pack nx':
        /^ (-\S+ (\S+ )?)*(\+\S+ |pub |release |workspaces )?(publish|unpublish|yank|upload) (?!(.* )?-n )/,
      'twine setup.py conan cabal stack luarocks anaconda': / upload /,
      'gem nuget choco helm oras pod': /^ (trunk )?(push|yank|delete) (?!.*-chart)/,
      dotnet: /^ nuget (push|delete) /,
      mix: / hex\.(publish|retire) /,
      'mvn mvnw': / (deploy(:deploy\S*)?|release:perform|nexus-staging:release) /,
      'gradle gradlew sbt': / (\S*:)?(publish(?!\w*Local)\w*|uploadArchives|closeAndRelease\w+|sonatype\w*Release) /,
      'publish-module publish-psresource publish-script': ANY,
    }),
  },
  {
    id: 'publish.release',
    severity: 'medium',
    reason: 'It makes a release, or puts a build in front of real users.',
    safer: 'Make a draft or a preview, and leave the release to the user or to CI.',
    stops: [
      'gh release create v2.0.0',
      'docker push example.com/shop:latest',
      'npx semantic-release',
      'vercel deploy --prod',
      'goreleaser release',
    ],
    passes: [
      'gh release create v2.0.0 --draft',
      'gh release list',
      'docker push localhost:5000/shop',
      'goreleaser release --snapshot',
    ],
    matches: onCommands({
      'gh glab': /^ release create (?!.*(--draft|-d) )/,
      'docker podman nerdctl buildah':
        /^(?!.*localhost)( (image |manifest |compose )?push | (buildx )?(build|bake) .*--push )/,
      'semantic-release release-it np': /^(?!.* (-d|--version|-v|--release-version|--changelog) )/,
      goreleaser: /^(?!.*(--snapshot|--skip\S*publish))( release | (-\S+ )*$)/,
      'cargo rake': /^ release (?=.*(--execute|-x) |$)/,
      'vercel netlify': /^(?! (build|env|pull|ls|list|logs) ).* --prod(uction)? /,
      'fastlane eas': / (deliver|supply|release|submit|upload_to_\w+) /,
    }),
  },
];
