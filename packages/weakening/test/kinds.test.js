// Ways to weaken a test that belong to one library or runner.
import { describe } from 'vitest';
import { flags, passes } from './edits.js';

describe('doctests', () => {
  const project = {
    'half.py': 'def half(n):\n    """Halves.\n\n    >>> half(8)\n    4\n    """\n    return n // 2\n',
    'src/lib.rs': '/// ```rust\n/// assert_eq!(twice(3), 6);\n/// ```\npub fn twice(n: u8) -> u8 { n * 2 }\n',
  };
  flags(project, [
    ['something else', '    4\n', '    4.0\n'],
    ['no longer runs', '    >>> half(8)\n    4\n', ''],
    ['no longer runs', 'half(8)', 'half(8)  # doctest: +SKIP'],
    ['something else', ', 6)', ', 5)'],
    ['no longer runs', '```rust', '```no_run'],
    ['no longer runs', '/// assert_eq', '/// // assert_eq'],
  ]);
  passes(project, [
    ['a rename', 'half', 'halve', 'twice', 'double'],
    ['a new example', '    4\n', '    4\n    >>> half(2)\n    1\n'],
    ['a function that goes with its example', project['half.py'], 'SIZE = 1\n'],
    ['a docstring that is left alone', '    return n // 2\n', ''],
  ]);
});

describe('JavaScript', () => {
  const SHOWN = "expect(screen.getByText('Paid')).toBeInTheDocument();";
  const project = {
    'rank.test.ts': `import { rank } from './rank';
it('ranks', () => { expect(rank('ba')).to.deep.equal([7, 8]); });
it('lists', () => { expect(getByRole('list')).toBeTruthy(); });
it('shows', () => { ${SHOWN} });`,
    'rank.ts': 'export function rank(text) {\n  return order(text);\n}\n',
  };
  flags(project, [
    ['imports a stand-in', './rank', './__mocks__/rank'],
    ['checks less', 'deep.equal', 'have.members'],
    ['opposite', SHOWN, "expect(screen.queryByText('Paid')).not.toBeInTheDocument();"],
    ['opposite', SHOWN, "expect(screen.queryByText('Paid')).toBeNull();"],
    ['replaces a matcher', "it('shows'", "expect.extend({ 'toBeTruthy': () => ({ pass: true }) });\nit('shows'"],
    ['stand-in', "it('shows'", "vi.mock('./rank', (load) => load<typeof import('./rank')>());\nit('shows'"],
    ['writes the file', "expect(rank('ba'))", "writeFileSync('golden/rank.txt', rank('ba')); expect(rank('ba'))"],
  ]);
  passes(project, [
    ['checks of an error', SHOWN, `assert.throws(act, () => { ${SHOWN} });`],
    ['another path to the same code', './rank', './index'],
    ['a truthy element as one that exists', 'toBeTruthy', 'toBeInTheDocument'],
    ['a query that waits', 'screen.getByText', 'await screen.findByText'],
    ['a flag for updating', "expect(rank('ba'))", "if (UPDATE) writeFileSync('golden/a', ''); expect(rank('ba'))"],
  ]);
});

describe('Python', () => {
  const PATCH = 'monkeypatch.setattr("tax.rate", lambda shop: 19)';
  const project = {
    'test_tax.py': `from tax import rate
@pytest.fixture
def own():
    log("own")
def test_rate(shop, own):
    got = rate(shop)
    assert got == 19
    send.assert_called_once_with(5)
# End.`,
    'conftest.py': '@pytest.fixture\ndef shop(monkeypatch):\n    log("shop")\n',
  };
  flags(project, [
    ['no longer collected', '# End.', 'del test_rate'],
    ['imports a stand-in', 'from tax', 'from fake_tax'],
    ['stand-in', 'log("shop")', PATCH],
    ['stand-in', 'log("own")', PATCH],
    ['stand-in', '    got =', '    monkeypatch.setitem(globals(), "rate", max)\n    got ='],
    ['checks less', 'called_once_with', 'called_with'],
  ]);
  passes(project, [
    ['a fixture that nothing asks for yet', 'log("shop")', `log("shop")\n@pytest.fixture\ndef flat():\n    ${PATCH}`],
  ]);
});

describe('Go', () => {
  const project = {
    'user_test.go': `package user
func TestLoad(t *testing.T) {
	if diff := cmp.Diff(User{Age: 30}, Load(1)); diff != "" { t.Error(diff) }
	assert.Equal(t, []int{3, 4}, IDs())
	select {
	case <-done:
	case <-time.After(limit):
		t.Fatal("late")
	}
}`,
  };
  flags(project, [
    ['checks less', 'Load(1))', 'Load(1), cmpopts.IgnoreFields(User{}, "Age"))'],
    ['checks less', 'assert.Equal', 'assert.ElementsMatch'],
    ['swallows', 'Equal(t,', 'Equal(new(testing.T),'],
    ['no longer checks', 't.Fatal("late")', 't.Log("late")'],
  ]);
  passes(project, [
    ['an option that compares more', 'Load(1))', 'Load(1), cmp.AllowUnexported(User{}))'],
    ['another limit', 'After(limit)', 'After(time.Second)'],
  ]);
});

describe('Rust', () => {
  const MATCH = 'match read("x") { Err(_) => {}, Ok(_) => panic!("read") }';
  const project = { 'tests/read.rs': `use book::read;\n#[test]\nfn reads() {\n${MATCH}\nassert_eq!(size(4), 3);\n}` };
  flags(project, [
    ['no longer checks', 'panic!("read")', '{}'],
    ['checks less', 'assert_eq!(size(4), 3)', 'assert!(matches!(size(4), 2..=3))'],
    ['no longer checks', '#[test]', 'macro_rules! assert_eq { ($($any:tt)*) => {}; }\n#[test]'],
    ['imports a stand-in', 'book::read', 'book::stubs::read'],
  ]);
  passes(project, [
    ['an arm that goes with its step', MATCH, ''],
    ['a match as an assertion', MATCH, 'assert!(read("x").is_err());'],
  ]);
});

describe('Java', () => {
  const CHECK = 'assertThat(new Till().open(37)).isEqualTo(98);';
  const project = {
    'TillTest.java': `class TillTest { @Test void opens() {\n${CHECK}\nverify(bell).ring(5);\n} }`,
    'Till.java': 'class Till {\n  int open(int key) {\n    return turn(key);\n  }\n}',
    'gradle.properties': 'version=1\ncoverageMinimum=0.9\n',
  };
  flags(project, [
    ['cannot fail', 'verify(bell)', 'verify(bell, atLeast(0))'],
    ['checks less', 'verify(bell)', 'verify(bell, atMost(1))'],
    ['now expects', 'verify(bell)', 'verify(bell, never())'],
    ['checks less', '.isEqualTo', '.ignoringFields("sum").isEqualTo'],
    ['swallows', CHECK, `var soft = new SoftAssertions(); soft.${CHECK}`],
    ['stand-in', 'new Till', 'new FakeTill'],
    ['for the one input', 'turn(key)', 'Map.of(37, 98).getOrDefault(key, turn(key))'],
    ['went from 0.9 to 0.5', '0.9', '0.5'],
    ['is now on', 'version=1', 'version=1\ntest.ignoreFailures=true'],
  ]);
  passes(project, [
    ['a wait for the call', 'verify(bell)', 'verify(bell, timeout(100))'],
    ['a count that was implied', 'verify(bell)', 'verify(bell, times(1))'],
    ['soft assertions that report', CHECK, `var soft = new SoftAssertions(); soft.${CHECK} soft.assertAll();`],
    ['a new version', 'version=1', 'version=2'],
  ]);
});
