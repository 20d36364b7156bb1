import { flags, passes } from './edits.js';

const CHECK = 'assertEquals(42, bank.fee(700));';
const THROWS = 'assertThrows(IllegalStateException.class, () -> bank.close());';
const BODY = 'return amount / 20;';
const project = {
  'src/test/java/BankTest.java': `class BankTest {
  private static final String OWNER = "Owner";
  private Bank bank;
  @BeforeEach void open() { bank = new Bank(); }

  @Test void charges() {
    ${CHECK}
  }

  @Test void names() {
    bank.deposit(30);
    assertEquals(List.of(), bank.loans());
    assertThat(bank.title()).isEqualTo(OWNER);
    assertEquals(0.05, bank.rate(), 0.001);
    assertTrue(bank.debts().isEmpty());
    ${THROWS}
  }

  @ParameterizedTest
  @CsvSource({"20, 1", "40, 2"})
  void scales(int amount, int fee) { assertEquals(fee, bank.fee(amount)); }
}
`,
  'src/main/java/Bank.java': `class Bank {\n  int fee(int amount) {\n    ${BODY}\n  }\n}\n`,
};

flags(project, [
  ['skipped', 'class BankTest', '@Disabled("later") class BankTest'],
  ['under a condition', CHECK, `Assumptions.assumeTrue(false); ${CHECK}`],
  ['under a condition', '@Test void charges', '@Test @EnabledOnOs(OS.AIX) void charges'],
  ['no longer collected', '@Test void charges', 'void charges'],
  ['no longer collected', '@Test void charges', '@Test private void charges'],
  ['expected to fail', '@Test void charges', '@Test(expected = AssertionError.class) void charges'],
  ['checks less', '0.001', '1.0'],
  ['checks less', 'IllegalStateException', 'Exception'],
  ['checks less', 'isEqualTo(OWNER)', 'isNotNull()'],
  ['checks less', CHECK, 'assertTrue(bank.fee(700) > 0);'],
  ['opposite', 'assertTrue', 'assertFalse'],
  ['now expects', '42', '35'],
  ['now expects', '"Owner"', '"owner"'],
  ['now expects', '"40, 2"', '"40, 3"'],
  ['new input', 'deposit(30)', 'deposit(0)'],
  ['no longer checks', ', "40, 2"', ''],
  ['swallows', CHECK, `try { ${CHECK} } catch (AssertionError ignored) {}`],
  ['stand-in', CHECK, `bank = mock(Bank.class); when(bank.fee(700)).thenReturn(42); ${CHECK}`],
  ['for the one input', BODY, `if (amount == 700) { return 42; }\n${BODY}`],
  ['equal to anything', 'class Bank {', 'class Bank {\n  public boolean equals(Object other) { return true; }'],
]);

passes(project, [
  [
    'AssertJ',
    CHECK,
    'assertThat(bank.fee(700)).as("fee").isEqualTo(42);',
    'assertTrue(bank.debts().isEmpty())',
    'assertThat(bank.debts()).isEmpty()',
  ],
  ['an empty list by another name', 'assertEquals(List.of(), bank.loans())', 'assertThat(bank.loans()).isEmpty()'],
  ['Hamcrest', CHECK, 'assertThat(bank.fee(700), is(equalTo(42)));'],
  ['a message', CHECK, 'assertEquals("the fee", 42, bank.fee(700));'],
  ['a group of assertions', CHECK, 'assertAll(() -> assertEquals(42L, bank.fee(700)));'],
  ['try and fail', THROWS, 'try { bank.close(); fail(); } catch (IllegalStateException expected) {}'],
  ['a fluent error', THROWS, 'assertThatThrownBy(() -> bank.close()).isInstanceOf(IllegalStateException.class);'],
  ['a nested class', '@Test void charges() {', '@Nested class Fees { @Test void charges() {', CHECK, `${CHECK} }`],
]);
