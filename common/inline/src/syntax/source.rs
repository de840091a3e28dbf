//! A text with its tokens, and the ways to look around in them.

use super::lexer::{Token, lex};
use super::text::{Failure, Text};
use std::{iter::successors, ops::Range};

/// The keywords that an expression, a type or a path may follow.
const KEYWORDS: [&str; 18] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "return", "unsafe", "use", "where", "while",
];

/// A text and its tokens.
pub struct Source<'a> {
    pub text: &'a Text,
    pub code: Vec<Token<'a>>,
    pub comments: Vec<Token<'a>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a Text) -> Result<Self, Failure> {
        let (code, comments) = lex(text)?;
        Ok(Self { text, code, comments })
    }

    /// The failure for code at token `index` that would change or break once pasted.
    pub fn refusal(&self, index: usize, remedy: &str) -> Failure {
        Failure::Refused(self.message_at(index, remedy))
    }

    /// `file:line: message`, for token `index`.
    pub fn message_at(&self, index: usize, message: &str) -> String {
        self.text.message_at(self.code[index].span.start, message)
    }

    /// The text as the indented body of a module, braces included.
    pub fn as_module_body(&self) -> Text {
        let multi_line = self.code.iter().filter(|token| token.text.contains('\n'));
        self.text.in_braces(&Vec::from_iter(multi_line.map(|token| token.span.clone())))
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.code.len()
    }

    /// The code token at `index`, or "" off either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.code.get(index).map_or("", |token| token.text)
    }

    /// The same without the `r#` of a raw identifier.
    pub fn name(&self, index: usize) -> &'a str {
        self.at(index).trim_start_matches("r#")
    }

    /// Whether the token at `index` can be a name, or a segment of a path.
    pub fn is_name(&self, index: usize) -> bool {
        let word = self.at(index);
        word.starts_with(|c: char| c.is_alphabetic() || c == '_') && !KEYWORDS.contains(&word)
    }

    /// The code token before `index`, or "".
    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    /// Whether the code from `index` on is `pattern`, whose tokens are separated by spaces.
    pub fn reads(&self, index: usize, pattern: &str) -> bool {
        let mut code = self.code.get(index..).unwrap_or_default().iter();
        // Most calls end here, before the slower split.
        pattern.starts_with(self.at(index))
            && pattern
                .split(' ')
                .all(|wanted| code.next().is_some_and(|token| token.text == wanted))
    }

    /// The indices from `first` to the end of its group, stepping over nested groups.
    pub fn siblings(&self, first: usize) -> impl Iterator<Item = usize> {
        successors(Some(first), |&i| Some(self.code.get(i)?.partner + 1))
            .take_while(|&i| !matches!(self.at(i), "" | ")" | "]" | "}"))
    }

    /// The brackets that are open at `index`, innermost first.
    pub fn parents(&self, index: usize) -> impl Iterator<Item = usize> {
        successors(self.code[index].parent, |&i| self.code[i].parent)
    }

    /// The opening braces of the modules around `index`, innermost first.
    pub fn modules(&self, index: usize) -> impl Iterator<Item = usize> {
        self.parents(index).filter(|&open| self.opens_module(open))
    }

    pub fn opens_module(&self, open: usize) -> bool {
        self.at(open.wrapping_sub(2)) == "mod"
    }

    /// Whether the text up to the end of token `index` ends with `symbols`, such as `..=`.
    pub fn ends_with(&self, index: usize, symbols: &str) -> bool {
        self.text.string[..self.code[index].span.end].ends_with(symbols)
    }

    /// The name of the macro that is called at token `index`, if one is.
    pub fn call_at(&self, index: usize) -> Option<&'a str> {
        let has_arguments = || matches!(self.at(index + 2), "(" | "[" | "{");
        let is_call = self.is_name(index) && self.at(index + 1) == "!" && has_arguments();
        is_call.then(|| self.name(index))
    }

    /// Whether token `index` may end a macro's name. Unlike `call_at`, this sees `name! $group`.
    pub fn may_call_at(&self, index: usize) -> bool {
        self.at(index + 1) == "!" && matches!(self.at(index + 2), "(" | "[" | "{" | "$")
    }

    /// Whether token `index` is in the arguments of a macro call.
    pub fn is_in_call(&self, index: usize) -> bool {
        self.parents(index).any(|open| self.call_at(open.wrapping_sub(2)).is_some())
    }

    /// The opening bracket of the outermost `macro_rules!` whose rules hold token `index`.
    pub fn definition_around(&self, index: usize) -> Option<usize> {
        self.parents(index).filter(|&open| self.at(open.wrapping_sub(3)) == "macro_rules").last()
    }

    /// Whether token `index` is in a macro's rules or arguments. It may mean anything there.
    pub fn is_in_macro(&self, index: usize) -> bool {
        self.definition_around(index).is_some() || self.is_in_call(index)
    }
}
