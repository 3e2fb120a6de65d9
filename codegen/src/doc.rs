//! Descriptions from the spec, and how they stay text in each language's comments.
//!
//! A description is one paragraph of prose with `code` between backticks. Nothing else in it is
//! markup, so each renderer escapes whatever its own language would act on.

/// A description, split into prose and code.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Doc(Vec<Span>);

#[derive(Debug, Clone, PartialEq)]
enum Span {
    Prose(String),
    Code(String),
}

/// Stands for a space inside code while lines are wrapped. No description can hold one.
const UNBROKEN_SPACE: &str = "\0";

impl Doc {
    /// Reads a description. Line breaks and invisible characters become single spaces.
    pub fn new(description: &str) -> Self {
        let words = description.split(is_blank).filter(|word| !word.is_empty());
        let text = words.collect::<Vec<_>>().join(" ");
        let mut spans = Vec::new();
        let mut rest = text.as_str();
        while let Some((prose, after)) = rest.split_once('`')
            && let Some((code, after)) = after.split_once('`')
        {
            spans.push(Span::Prose(prose.to_owned()));
            spans.push(match code.trim() {
                "" => Span::Prose(format!("`{code}`")),
                code => Span::Code(code.to_owned()),
            });
            rest = after;
        }
        spans.push(Span::Prose(rest.to_owned()));
        Self(spans)
    }

    /// This description followed by more sentences.
    #[must_use]
    pub fn and(&self, more: &str) -> Self {
        let mut spans = self.0.clone();
        if !more.is_empty() {
            spans.push(Span::Prose(" ".to_owned()));
            spans.extend(Self::new(more).0);
        }
        Self(spans)
    }

    /// Lines of Markdown, for rustdoc.
    pub fn markdown_lines(&self, width: usize) -> Vec<String> {
        let lines = self.wrap(width, escape_markdown, |code| format!("`{code}`"));
        lines.into_iter().map(escape_block_start).collect()
    }

    /// One line of Markdown, which is also safe in a table's cell.
    pub fn markdown(&self) -> String {
        self.markdown_lines(usize::MAX).concat().replace('|', "\\|")
    }

    /// Lines of XML, for C#'s documentation comments.
    pub fn xml_lines(&self, width: usize) -> Vec<String> {
        self.wrap(width, escape_xml, |c| format!("<c>{}</c>", escape_xml(c)))
    }

    /// Lines of BBCode, for GDScript's documentation comments.
    pub fn bbcode_lines(&self, width: usize) -> Vec<String> {
        // A line that starts with `@` would be read as a tag such as `@deprecated`.
        let prose = |text: &str| text.replace('[', "[lb]").replace('@', "[char=40]");
        self.wrap(width, prose, |code| match code.contains('[') {
            true => prose(code),
            false => format!("[code]{code}[/code]"),
        })
    }

    /// Lines for C's `//` comments, where a final backslash would swallow the next line.
    pub fn c_lines(&self, width: usize) -> Vec<String> {
        let lines = self.wrap(width, str::to_owned, |code| format!("`{code}`"));
        let defuse = |line: String| match line.ends_with('\\') || line.ends_with("??/") {
            true => line + ".",
            false => line,
        };
        lines.into_iter().map(defuse).collect()
    }

    fn wrap(
        &self,
        width: usize,
        prose: impl Fn(&str) -> String,
        code: impl Fn(&str) -> String,
    ) -> Vec<String> {
        let render = |span: &Span| match span {
            Span::Prose(text) => prose(text),
            Span::Code(text) => code(text).replace(' ', UNBROKEN_SPACE),
        };
        let text: String = self.0.iter().map(render).collect();
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let word = word.replace(UNBROKEN_SPACE, " ");
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < width => *line += &format!(" {word}"),
                _ => lines.push(word),
            }
        }
        lines
    }
}

/// White space, control characters, and the marks that reorder source text on screen.
fn is_blank(letter: char) -> bool {
    let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_whitespace() || letter.is_control() || reorders
}

fn escape_markdown(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let is_word = |index: usize| letters.get(index).is_some_and(|c| c.is_alphanumeric());
    let mut escaped = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let inside_a_word = is_word(index.wrapping_sub(1)) && is_word(index + 1);
        if "\\`*[]<>&~".contains(letter) || (letter == '_' && !inside_a_word) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// Keeps a line from starting a heading or a list.
fn escape_block_start(mut line: String) -> String {
    let first = line.split(' ').next().unwrap_or_default();
    let marker = first.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_a_block = match first.len() - marker.len() {
        0 => marker.chars().all(|c| "#+-=".contains(c)),
        _ => matches!(marker, "." | ")"),
    };
    if starts_a_block {
        line.insert(first.len() - marker.len(), '\\');
    }
    line
}

fn escape_xml(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
