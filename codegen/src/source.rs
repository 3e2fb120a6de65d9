//! Builds source text line by line, keeping track of the indentation.

/// Text under construction.
pub struct Source {
    text: String,
    indent: &'static str,
    depth: usize,
}

/// The columns that one level of indentation takes, whether it is a tab or spaces.
const INDENT_COLUMNS: usize = 4;
const LINE_COLUMNS: usize = 100;

impl Source {
    /// Empty text that indents each level by `indent`.
    pub fn new(indent: &'static str) -> Self {
        Self { text: String::new(), indent, depth: 0 }
    }

    /// Adds a line at the current depth.
    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text += &self.indent.repeat(self.depth);
        self.text += line.as_ref();
        self.text.push('\n');
    }

    /// Adds each of `lines` behind `prefix`.
    pub fn comment(&mut self, prefix: &str, lines: Vec<String>) {
        for line in lines {
            self.line(format!("{prefix} {line}"));
        }
    }

    /// Makes the text end in `count` blank lines, unless a brace has just opened a block.
    pub fn gap(&mut self, count: usize) {
        if !self.text.ends_with("{\n") {
            self.text.truncate(self.text.trim_end().len());
            self.text += &"\n".repeat(count + 1);
        }
    }

    /// Adds `header`, then whatever `body` adds, one level deeper.
    pub fn under<T>(&mut self, header: impl AsRef<str>, body: impl FnOnce(&mut Self) -> T) -> T {
        self.line(header);
        self.indented(body)
    }

    /// Adds whatever `body` adds, one level deeper.
    pub fn indented<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        let result = body(self);
        self.depth -= 1;
        result
    }

    /// The columns that are left on a line at the current depth.
    pub fn room(&self) -> usize {
        LINE_COLUMNS.saturating_sub(self.depth * INDENT_COLUMNS)
    }

    /// The finished text.
    pub fn finish(self) -> String {
        self.text
    }
}

/// A double-quoted string of printable ASCII. `astral` escapes what `\uXXXX` cannot.
pub fn quoted(text: &str, astral: fn(u32) -> String) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        ' '..='~' => letter.to_string(),
        ..='\u{ffff}' => format!("\\u{:04x}", u32::from(letter)),
        _ => astral(letter.into()),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The same with the escapes of C, which C# and Python share.
pub fn c_quoted(text: &str) -> String {
    quoted(text, |code| format!("\\U{code:08x}"))
}
