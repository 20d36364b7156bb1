// How tests, their assertions and their skips look in the common frameworks.
import type { SignTable } from '@keelson/core';

export const TEST_PATHS: SignTable = {
  flags: '',
  signs: [
    { name: 'a test folder', pattern: /(^|\/)(tests?|specs?|__tests__|e2e)[/.]/, examples: ['a/spec/b.rb', 'test.js'] },
    { name: 'a suffix', pattern: /[._-](tests?|spec|cy)\.\w+$/, examples: ['sum.test.ts', 'sum_test.go'] },
    { name: 'a prefix', pattern: /(^|\/)test[_-][^/]*$/, examples: ['app/test_sum.py'] },
    { name: 'a class name', pattern: /(Tests?|Spec|IT)\.\w+$/, examples: ['SumTest.java', 'OrderIT.kt'] },
    { name: 'a .NET test project', pattern: /\.Tests\./, examples: ['Shop.Tests.Unit/Sum.cs'] },
    {
      name: 'helpers',
      pattern: /(^|\/)(conftest\.py$|__mocks__\/|test[_-]?(utils?|helpers?)[/.]|setupTests\.)/,
      examples: ['app/conftest.py', 'src/__mocks__/fs.js', 'internal/testutil/db.go'],
    },
    { name: 'Bats', pattern: /\.bats$/, examples: ['install.bats'] },
  ],
  except: ['src/latest.js', 'contest/entry.py'],
};

export const TESTS: SignTable = {
  flags: 'g',
  signs: [
    {
      name: 'Jest, Mocha, RSpec and Pester',
      pattern: /(?<![.\w])[xf]?(it|test|specify|It)(\.\w+)*\s*[('"`]/,
      examples: ["test('sums', () => {})", 'test.each([1])', "it 'sums' do", 'It "sums" {'],
    },
    {
      name: 'a function named as a test',
      pattern: /\b(def|function|func) [Tt]est/,
      examples: ['def test_sum():', 'func TestSum(t *testing.T) {'],
    },
    { name: 'Rust', pattern: /#\[(\w+::)?test\b/, examples: ['#[test]', '#[tokio::test]'] },
    { name: 'JUnit and Bats', pattern: /@(Parameterized)?[Tt]est\b/, examples: ['@ParameterizedTest', '@test "a" {'] },
    { name: '.NET', pattern: /\[(Fact|Theory|Test\w*)\b/, examples: ['[Fact]', '[TestMethod]'] },
    { name: 'GoogleTest', pattern: /\bTEST(_\w)?\(/, examples: ['TEST_F(Sum, Adds) {'] },
  ],
  except: ['pattern.test(line)', "split(',')"],
};

export const ASSERTIONS: SignTable = {
  flags: 'g',
  signs: [
    { name: 'expect', pattern: /\bexpect\s*[({]/, examples: ['expect(sum).toBe(3)', 'expect { run }.to raise_error'] },
    {
      name: 'assert, unless it is being imported',
      pattern: /\b[aA]ssert\w*\b(?!\s*(from|=|['"/]))/,
      examples: ['assert total == 3', 'assertEquals(3, sum)', 'Assert.Equal(3, sum)'],
    },
    { name: 'Testify', pattern: /\brequire\.\w+\(/, examples: ['require.NoError(t, err)'] },
    {
      name: 'Go and AVA',
      pattern: /\bt\.(Error|Fatal|Fail|is|equal|deepEqual|true|throws)\w*\(/,
      examples: ['t.Errorf("got %d", sum)', 't.is(sum, 3)'],
    },
    { name: 'should', pattern: /\b[sS]hould\b/, examples: ['sum.should.equal(3)', '$sum | Should -Be 3'] },
    { name: 'pytest', pattern: /\braises\(/, examples: ['with pytest.raises(KeyError):'] },
    { name: 'GoogleTest', pattern: /\b(EXPECT|ASSERT)_\w+/, examples: ['EXPECT_EQ(sum, 3);'] },
  ],
  except: ["import assert from 'node:assert'", "const assert = require('assert')"],
};

export const SKIPS: SignTable = {
  flags: 'gm',
  signs: [
    {
      name: 'a modifier',
      pattern: /\.(skip|skipIf|todo|only|fixme|fails|failing)\b/,
      examples: ["test.skip('sums')", "describe.only('sums')"],
    },
    { name: 'a prefix', pattern: /\b[xf](it|test|describe)\b\s*[('"]/, examples: ["xit('sums')", "fdescribe 'sums'"] },
    {
      name: 'an option',
      pattern: /\b(skip|todo|only)\s*:\s*(true|['"])/,
      examples: ['{ skip: true }', "todo: 'soon'"],
    },
    {
      name: 'a decorator or annotation',
      pattern: /@\w*\.?(mark\.)?(skip|xfail|expectedFailure|Disabled|Ignore)/,
      examples: ['@pytest.mark.xfail', '@unittest.expectedFailure', '@Disabled'],
    },
    { name: 'Go', pattern: /\bt\.Skip|go:build ignore/, examples: ['t.Skip("slow")', '//go:build ignore'] },
    { name: 'Rust', pattern: /#\[ignore/, examples: ['#[ignore]'] },
    { name: '.NET', pattern: /\bSkip\s*=|\[Ignore/, examples: ['[Fact(Skip = "slow")]', '[Ignore("slow")]'] },
    {
      name: 'unittest and PHPUnit',
      pattern: /skipTest|markTestSkipped/,
      examples: ['self.skipTest("slow")', '$this->markTestSkipped();'],
    },
    { name: 'RSpec and Bats', pattern: /^[ \t]*(skip|pending)\b/, examples: ['it "sums" do\n  pending "soon"'] },
  ],
  except: ['rows.skipped', '{ skip: false }', 'exit(1)'],
};
