packages:
  - packages/*
  - adapters/*

catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  "@photostructure/sqlite": 1.2.1
  "@types/picomatch": ^4.0.3
  ajv: 8.20.0
  execa: 9.6.1
  fast-check: ^4.3.0
  gpt-tokenizer: ^4.1.2
  jsonc-parser: 3.3.1
  picomatch: ^4.0.7
  vitest: 4.1.12
  yaml: ^2.9.1

engineStrict: true

# Every native dependency ships prebuilt, so nothing needs its install script.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-java"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-rust"
  - esbuild
  - sharp
  - workerd
