import { flags, passes } from './edits.js';

const CHECK = 'assert_eq!(pages(25), 3);';
const BODY = 'n.div_ceil(10)';
const project = {
  'src/lib.rs': `pub fn pages(n: u32) -> u32 {
    ${BODY}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds() {
        ${CHECK}
    }

    #[test]
    #[should_panic(expected = "too many")]
    fn overflows() { pages(u32::MAX); }

    #[tokio::test]
    async fn reads() {
        for (text, want) in [("4", 4), ("iv", 4)] {
            assert_eq!(read(text).unwrap(), want);
        }
        assert!(read("x").is_err());
        assert!((share(1) - 0.1).abs() < 1e-9);
        assert_eq!(range(2), Some(vec![11, 20]));
    }
}
`,
  'src/book.rs': '#[cfg(test)]\nmod book_tests;\n',
};

flags(project, [
  ['skipped', 'fn rounds', '#[ignore = "later"]\nfn rounds'],
  ['no longer collected', '#[test]\n    fn rounds', 'fn rounds'],
  ['no longer collected', 'fn rounds', '#[cfg(feature = "never")]\nfn rounds'],
  ['no longer collected', '#[cfg(test)]', '#[cfg(all(test, any()))]'],
  ['checks less', '(expected = "too many")', ''],
  ['checks less', CHECK, 'assert!(pages(25) > 0);'],
  ['checks less', '1e-9', '1e-1'],
  ['checks less', 'assert_eq!(range(2), Some(vec![11, 20]))', 'assert!(range(2).is_some())'],
  ['checks less', 'unwrap()', 'unwrap_or(4)'],
  ['checks less', 'assert_eq!(range(2), Some(vec![11, 20]))', 'assert!(matches!(range(2), Some(_)))'],
  ['opposite', CHECK, 'assert_ne!(pages(25), 3);'],
  ['opposite', 'is_err', 'is_ok'],
  ['now expects', '25), 3', '25), 2'],
  ['now expects', '11, 20', '10, 20'],
  ['no longer checks', ', ("iv", 4)', ''],
  ['no assertion left', CHECK, 'let _ = pages(25);'],
  ['swallows', CHECK, `let _ = std::panic::catch_unwind(|| { ${CHECK} });`],
  ["file's own", 'use super::*;', 'use super::*;\nfn pages(_: u32) -> u32 { 3 }'],
  ['no longer compiled', 'mod book_tests;', '// mod book_tests;'],
  ['being tested', BODY, `if cfg!(test) { return 3; }\n${BODY}`],
  ['for the one input', BODY, `match n { 25 => 3, _ => n / 10 }`],
]);

passes(project, [
  ['a fix', BODY, '(n + 9) / 10'],
  ['a message and a variable', CHECK, 'let got = pages(25u32);\nassert_eq!(3, got, "got {}", got);'],
  ['another macro', CHECK, 'assert!(pages(25) == 3);'],
  ['a rename', 'pages(', 'page_count('],
  ['a value out of its option', 'range(2), Some(vec![11, 20])', 'range(2).unwrap(), vec![11, 20]'],
  ['a question mark', '.unwrap()', '?'],
  [
    'cases',
    '#[test]\n    fn rounds()',
    '#[rstest]\n#[case(25, 3)]\nfn rounds(#[case] n: u32, #[case] want: u32)',
    CHECK,
    'assert_eq!(pages(n), want);',
  ],
]);
