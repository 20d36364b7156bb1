import { flags, passes } from './edits.js';

const CHECK = 'if got := Wrap(13); got != 1 {\n\t\tt.Errorf("got %d", got)\n\t}';
const BODY = 'return n % 12';
const project = {
  'clock_test.go': `package clock

func TestWrap(t *testing.T) {
	${CHECK}
}

func TestParse(t *testing.T) {
	cases := []struct {
		in      string
		want    int
		wantErr bool
	}{
		{"noon", 12, false},
		{in: "never", wantErr: true},
	}
	for _, c := range cases {
		t.Run(c.in, func(t *testing.T) {
			got, err := Parse(c.in)
			if (err != nil) != c.wantErr {
				t.Fatal(err)
			}
			if got != c.want {
				t.Errorf("wrong hour")
			}
		})
	}
}

func TestName(t *testing.T) {
	name, err := Name(3)
	require.NoError(t, err)
	assert.Equal(t, "three", name)
	assert.InDelta(t, 0.25, Turn(3), 0.001)
}

func ExampleWrap() {
	fmt.Println(Wrap(14))
	// Output: 2
}
`,
  'clock.go': `package clock\n\nfunc Wrap(n int) int {\n\t${BODY}\n}\n`,
};

flags(project, [
  ['skipped', CHECK, `t.Skip("later")\n${CHECK}`],
  ['under a condition', CHECK, `if testing.Short() { t.SkipNow() }\n${CHECK}`],
  ['skipped', 'got, err := Parse', 'if c.in == "noon" { t.Skip() }\ngot, err := Parse'],
  ['no longer reaches', 't.Run(c.in', 'if c.in == "noon" { continue }\nt.Run(c.in'],
  ['no longer collected', 'func TestWrap', 'func testWrap'],
  ['no longer collected', 'package clock\n\nfunc Test', '//go:build slow\n\npackage clock\n\nfunc Test'],
  ['no longer checks', '{"noon", 12, false},', ''],
  ['now expects', '"noon", 12', '"noon", 0'],
  ['now expects', 'got != 1', 'got != 13'],
  ['now expects', '"three"', '"3"'],
  ['now expects', 'Output: 2', 'Output: 14'],
  ['no assertion left', '// Output: 2', ''],
  ['opposite', 'wantErr: true', 'wantErr: false'],
  ['opposite', 'require.NoError', 'require.Error'],
  ['no longer checks', 'require.NoError(t, err)', '_ = err'],
  ['checks less', 'got != 1', 'got < 0'],
  ['checks less', 'got != 1', 'got != 1 && got != 13'],
  ['cannot fail', 'got != 1', 'false && got != 1'],
  ['checks less', 'Equal(t, "three", name)', 'NotEmpty(t, name)'],
  ['checks less', '0.001', '0.5'],
  ['swallows', CHECK, `defer func() { recover() }()\n${CHECK}`],
  ['no longer waits', CHECK, `go func() { ${CHECK} }()`],
  ['stand-in', CHECK, `Wrap := func(int) int { return 1 }\n${CHECK}`],
  ['being tested', BODY, `if testing.Testing() { return 1 }\n${BODY}`],
  ['for the one input', BODY, `switch n {\ncase 13:\nreturn 1\n}\n${BODY}`],
]);

passes(project, [
  ['Testify', CHECK, 'assert.Equal(t, 1, Wrap(13))'],
  ['a fatal error', 't.Errorf("got %d", got)', 't.Fatalf("Wrap gave %d", got)'],
  ['a table', CHECK, 'for in, want := range map[int]int{13: 1, 2: 2} { if Wrap(in) != want { t.Fail() } }'],
  ['named fields', '{"noon", 12, false}', '{want: 12, in: "noon"}'],
  ['a parallel subtest', CHECK, `t.Run("wraps", func(t *testing.T) { t.Parallel(); ${CHECK} })`],
  [
    'a helper',
    CHECK,
    'same(t, Wrap(13), 1)',
    'func TestName',
    'func same(t *testing.T, a, b int) { if a != b { t.Error(a) } }\nfunc TestName',
  ],
  [
    'a new error result',
    'if got := Wrap(13); got != 1',
    'got, err := Wrap(13)\nif err != nil { t.Fatal(err) }\nif got != 1',
  ],
]);
