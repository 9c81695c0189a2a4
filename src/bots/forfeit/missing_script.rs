//! Tells a script that is missing from one that has crashed. Its interpreter starts and exits in
//! both cases.

use std::path::Path;

/// Interpreters complain of a missing script in these words.
const COMPLAINTS: [&str; 7] = [
    "no such file",
    "cannot open",
    "can't open",
    "cannot find",
    "could not find",
    "no module named",
    "unable to access",
];

/// Returns the argument that names no file, and that `stderr` complains of. Arguments that follow
/// an existing file are that script's own, and are not considered.
pub fn missing_script<'a>(arguments: &'a [String], stderr: &str) -> Option<&'a str> {
    let is_complaint = |line: &&str| {
        let line = line.to_lowercase();
        COMPLAINTS.iter().any(|words| line.contains(words))
    };
    let complaints: Vec<&str> = stderr.lines().filter(is_complaint).collect();
    // An interpreter may give the whole path of a script that was named by a relative one.
    let is_complained_of = |argument: &&str| {
        let name = Path::new(argument).file_name().and_then(|name| name.to_str());
        name.is_some_and(|name| complaints.iter().any(|line| line.contains(name)))
    };

    let operands = arguments.iter().map(String::as_str).filter(|word| !word.starts_with('-'));
    let mut absent: Vec<&str> = Vec::new();
    for operand in operands {
        if !Path::new(operand).exists() {
            absent.push(operand);
        } else if !is_preloaded(operand, arguments) {
            break;
        }
    }
    absent.into_iter().rfind(is_complained_of)
}

/// Whether node is told to load this file before the script.
fn is_preloaded(file: &str, arguments: &[String]) -> bool {
    arguments.windows(2).any(|pair| matches!(&*pair[0], "-r" | "--require") && pair[1] == file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn missing(arguments: &str, stderr: &str) -> Option<String> {
        let arguments = shell_words::split(arguments).unwrap();
        missing_script(&arguments, stderr).map(str::to_owned)
    }

    #[test]
    fn each_interpreters_complaint_names_the_missing_script() {
        for (arguments, stderr, script) in [
            ("-u x.py", "python3: can't open file '/a/x.py': [Errno 2] No such file", "x.py"),
            ("../x.js", "Error: Cannot find module '/a/x.js'", "../x.js"),
            ("--require Cargo.toml x.js", "Error: Cannot find module '/a/x.js'", "x.js"),
            ("x.sh", "sh: 0: cannot open x.sh: No such file", "x.sh"),
            ("-jar x.jar", "Error: Unable to access jarfile x.jar", "x.jar"),
        ] {
            assert_eq!(missing(arguments, stderr).as_deref(), Some(script));
        }
    }

    #[test]
    fn a_script_that_exists_and_lacks_something_has_crashed() {
        assert_eq!(missing("Cargo.toml net.bin", "No such file or directory: 'net.bin'"), None);
        assert_eq!(missing("-m mine", "No module named 'numpy'"), None);
    }
}
