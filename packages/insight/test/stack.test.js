import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { driftOf, findStack } from '../src/index.ts';

test.each([
  [
    {
      'package.json': '\uFEFF{"scripts": {"test": "x"}, "dependencies": {"next": "1", "react-ish": "1"}}',
      'pnpm-lock.yaml': '',
      'a.ts': '',
    },
    'TypeScript',
    'Next.js',
    'pnpm test',
  ],
  [
    { 'pyproject.toml': '[project]\r\n# flask\r\ndependencies = ["FastAPI>=1"]\r\n[tool.uv]', 'manage.py': '' },
    'Python',
    'FastAPI',
    'uv run python manage.py test',
  ],
  [{ 'go.mod': 'module x\nrequire github.com/gin-gonic/gin v1', 'a.go': '' }, 'Go', 'Gin', 'go test ./...'],
  [
    { 'Cargo.toml': '[workspace]', 'a/Cargo.toml': '[dependencies]\naxum = "1"', 'a/a.rs': '' },
    'Rust',
    'Axum',
    'cargo test --workspace',
  ],
  [
    { 'build.gradle.kts': 'id("org.springframework.boot")', gradlew: '', 'A.kt': '' },
    'Kotlin',
    'Spring',
    './gradlew test',
  ],
  [
    { 'A.sln': '', 'A/A.csproj': '<Project Sdk="Microsoft.NET.Sdk.Web">', 'A/A.cs': '' },
    'C#',
    'ASP.NET',
    'dotnet test',
  ],
  [{ Gemfile: "gem 'rails'", 'a.rb': '' }, 'Ruby', 'Rails', 'bin/rails test'],
  [
    { 'api/composer.json': '{"require-dev": {"phpunit/phpunit": "1"}}', 'a.php': '' },
    'PHP',
    'PHPUnit',
    '(cd ./api && vendor/bin/phpunit)',
  ],
])('stack %#', (files, language, framework, command) => {
  expect(findStack(makeProject(files))).toMatchObject({
    languages: [language],
    frameworks: [framework],
    commands: { test: command },
  });
});

test('ignored files, fixtures and broken manifests do not mislead it, and drift is named', () => {
  const project = makeProject({
    '.gitignore': 'out',
    'out/go.mod': '',
    'test/fixtures/Cargo.toml': '',
    'package.json': '{"scripts',
    Makefile: 'test: build\n\tx',
    '.github/workflows/a.yml': '',
  });
  const before = findStack(project);
  expect(before).toMatchObject({ packageManagers: ['npm'], ci: ['GitHub Actions'], commands: { test: 'make test' } });
  project.write({ 'web/package.json': '{}' });
  expect(driftOf(before, findStack(project))).toEqual(['New: node module web']);
});
