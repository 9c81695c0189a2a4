//! Splits a file of lessons into fields. A field is a line that begins with its name, together with
//! any indented lines below it.

use std::collections::VecDeque;

use derive_more::Display;

/// A fault in a file of lessons.
#[derive(Debug, Display)]
#[display("line {line}: {cause}")]
pub struct LessonError {
    line: usize,
    cause: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    line: usize,
    name: &'static str,
    /// The rest of the first line.
    pub value: &'static str,
    pub indented_lines: Vec<&'static str>,
}

impl Field {
    pub fn error(&self, cause: impl ToString) -> LessonError {
        LessonError { line: self.line, cause: cause.to_string() }
    }
}

/// The fields that have not been read yet, in the order of the file.
pub struct Fields {
    unread: VecDeque<Field>,
    last_line: usize,
}

impl Fields {
    pub fn of(text: &'static str) -> Self {
        let mut unread: VecDeque<Field> = VecDeque::new();
        for (line, content) in (1..).zip(text.lines()) {
            let trimmed = content.trim();
            if trimmed.is_empty() || trimmed.starts_with('#') {
                continue;
            }
            let is_indented = content.starts_with(char::is_whitespace);
            if is_indented && let Some(above) = unread.back_mut() {
                above.indented_lines.push(trimmed);
                continue;
            }
            let (name, value) = trimmed.split_once(char::is_whitespace).unwrap_or((trimmed, ""));
            unread.push_back(Field { line, name, value: value.trim(), indented_lines: Vec::new() });
        }
        Self { unread, last_line: text.lines().count() }
    }

    pub fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn next_is(&self, name: &str) -> bool {
        self.unread.front().is_some_and(|field| field.name == name)
    }

    /// Takes the next field, which has to have this name, and may run over several lines.
    pub fn block(&mut self, name: &str) -> Result<Field, LessonError> {
        match self.unread.pop_front() {
            Some(field) if field.name == name => Ok(field),
            Some(field) => Err(field.error(format!("expected `{name}`, not `{}`", field.name))),
            None => {
                let cause = format!("expected `{name}`, but the file ends");
                Err(LessonError { line: self.last_line, cause })
            }
        }
    }

    /// Takes the next field, which has to have this name, and a value on the same line.
    pub fn required(&mut self, name: &str) -> Result<Field, LessonError> {
        let field = self.block(name)?;
        if field.value.is_empty() || !field.indented_lines.is_empty() {
            return Err(field.error(format!("`{name}` takes a value, all on the same line")));
        }
        Ok(field)
    }

    /// Takes the next field if it has this name.
    pub fn optional(&mut self, name: &str) -> Result<Option<Field>, LessonError> {
        self.next_is(name).then(|| self.required(name)).transpose()
    }
}
