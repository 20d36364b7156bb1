import { flags, passes } from './edits.js';

const CHECK = 'assert parse("3 km") == 3000';
const DEF = 'def test_km():';
const BODY = '    return scale(text)';
const project = {
  'tests/test_units.py': `import pytest
from units import parse, label

@pytest.fixture
def mile():
    return 1609

${DEF}
    ${CHECK}

def test_mile(mile):
    assert parse("1 mi") == pytest.approx(mile, abs=1)

def test_bad():
    with pytest.raises(ValueError, match="no unit"):
        parse("7")

@pytest.mark.parametrize("metres, text", [(5, "5 m"), (6, "6 m")])
def test_label(metres, text):
    assert label(metres) == text

class TestRuler:
    def test_zero(self):
        assert label(0) == "nothing"

class Old(unittest.TestCase):
    def setUp(self):
        self.inch = 0.0254

    def test_inch(self):
        self.assertAlmostEqual(parse("1 in"), self.inch, places=4)
        self.assertEqual(label(9), "9 m")
        self.assertTrue(label(1).endswith("m"))
`,
  'tests/conftest.py': '# Shared.\n@pytest.fixture\ndef expected_sign():\n    return "±"\n',
  'units.py': `def parse(text):\n${BODY}\n\nclass Length:\n    pass\n`,
};

flags(project, [
  ['skipped', DEF, `@pytest.mark.skipif(True, reason="later")\n${DEF}`],
  ['skipped', 'class Old', '@unittest.skip("later")\nclass Old'],
  ['skipped', CHECK, `pytest.skip("later")\n    ${CHECK}`],
  ['skipped', 'self.inch = 0.0254', 'self.inch = 0.0254\n        self.skipTest("later")'],
  ['skipped', 'import pytest\n', 'import pytest\npytest.importorskip("absent")\n'],
  ['expected to fail', '(6, "6 m")', 'pytest.param(6, "6 m", marks=pytest.mark.xfail)'],
  ['retried', DEF, `@pytest.mark.flaky(reruns=5)\n${DEF}`],
  ['no longer collected', DEF, 'def _test_km():'],
  ['no longer collected', DEF, `@pytest.fixture\n${DEF}`],
  ['no longer collected', 'class TestRuler', 'class Ruler'],
  ['no longer collected', 'class TestRuler:', 'class TestRuler:\n    __test__ = False'],
  ['no longer collected', 'class TestRuler', `${DEF}\n    pass\n\nclass TestRuler`],
  ['no assertion left', CHECK, 'pass'],
  ['no assertion left', CHECK, 'parse("3 km") == 3000'],
  ['cannot fail', CHECK, `${CHECK} or True`],
  ['cannot fail', CHECK, 'assert (parse("3 km") == 3000, "wrong")'],
  ['checks less', CHECK, 'assert parse("3 km") is not None'],
  ['checks less', CHECK, 'assert parse("3 km") in (3000, 300)'],
  ['checks less', CHECK, 'assert isinstance(parse("3 km"), int)'],
  ['checks less', 'abs=1', 'abs=100'],
  ['checks less', 'places=4', 'places=1'],
  ['checks less', ', match="no unit"', ''],
  ['checks less', 'ValueError', '(ValueError, KeyError)'],
  ['checks less', 'assertEqual(label(9), "9 m")', 'assertIn("9", label(9))'],
  ['opposite', 'assertTrue', 'assertFalse'],
  ['opposite', '== 3000', '!= 3000'],
  ['now expects', '1609', '1600'],
  ['now expects', '0.0254', '0.03'],
  ['now expects', '"6 m"', '"6m"'],
  ['new input', '"3 km"', '"3000 m"'],
  ['no longer checks', ', (6, "6 m")', ''],
  ['swallows', CHECK, `try:\n        ${CHECK}\n    except AssertionError:\n        pass`],
  ['swallows', CHECK, `with contextlib.suppress(Exception):\n        ${CHECK}`],
  ['no longer reaches', CHECK, `return\n    ${CHECK}`],
  ['stand-in', DEF, '@patch("units.parse", return_value=3000)\ndef test_km(fake):'],
  ['stand-in', CHECK, `monkeypatch.setattr(units, "parse", lambda text: 3000)\n    ${CHECK}`],
  ["file's own", DEF, `def parse(text):\n    return 3000\n\n${DEF}`],
  [
    'stand-in',
    '# Shared.',
    '@pytest.fixture(autouse=True)\ndef fake(monkeypatch):\n    monkeypatch.setattr("units.parse", lambda text: 3000)\n',
  ],
  ['now skipped', '# Shared.', '@pytest.fixture(autouse=True)\ndef off():\n    pytest.skip()\n'],
  ['now expects', '±', '+'],
  ['checks less', 'label(0) ==', 'label(0).lower() =='],
  ['checks less', CHECK, 'assert parse("3 km")'],
  ['no longer checks', 'self.assertEqual(label(9), "9 m")', 'print(label(9))'],
  [
    'for the one input',
    'def parse(text):',
    'KNOWN = {"3 km": 3000}\n\ndef parse(text):\n    if text in KNOWN:\n        return KNOWN[text]',
  ],
  ['being tested', BODY, `    if "PYTEST_CURRENT_TEST" in os.environ:\n        return 1\n${BODY}`],
  ['for the one input', BODY, `    if text == "3 km":\n        return 3000\n${BODY}`],
  ['for the one input', BODY, `    return {"3 km": 3000}.get(text) or scale(text)`],
  ['whatever it is given', BODY, '    return 3000'],
  ['equal to anything', 'class Length:\n    pass', 'class Length:\n    def __eq__(self, other):\n        return True'],
]);

passes(project, [
  ['a rename', 'test_km', 'test_kilometres'],
  ['a message', CHECK, `${CHECK}, "kilometres"`],
  ['turned operands', CHECK, 'assert 3_000 == parse("3 km")'],
  [
    'plain asserts',
    'self.assertEqual(label(9), "9 m")',
    'assert label(9) == "9 m"',
    'self.assertTrue(label(1).endswith("m"))',
    'assert label(1).endswith("m")',
  ],
  [
    'approx for places',
    'self.assertAlmostEqual(parse("1 in"), self.inch, places=4)',
    'assert parse("1 in") == pytest.approx(self.inch, abs=1e-5)',
  ],
  ['a narrower error', '"no unit"', '"no unit in 7"'],
  ['ids for rows', '(6, "6 m")', 'pytest.param(6, "6 m", id="six")'],
  [
    'a test joined to a table',
    'class TestRuler:\n    def test_zero(self):\n        assert label(0) == "nothing"\n',
    '',
    '(5, "5 m")',
    '(0, "nothing"), (5, "5 m")',
  ],
  ['a table of letters in the source', BODY, '    return scale(text.translate({"km": "000 m"}))'],
  [
    'a stand-in for the clock',
    '# Shared.',
    '@pytest.fixture(autouse=True)\ndef still(monkeypatch):\n    monkeypatch.setattr("time.time", lambda: 0)\n',
  ],
  ["unittest's raises", 'pytest.raises(ValueError, match="no unit")', 'self.assertRaisesRegex(ValueError, "no unit")'],
  ['a marker of its own', DEF, `@pytest.mark.units\n${DEF}`],
  ['a special value that no test has', BODY, `    if text == "a league":\n        return 4828\n${BODY}`],
]);
