//! The walk-through in `docs/bots.md`, done as a student would do it.

use super::Workshop;

const MANUAL: &str = include_str!("../../../docs/bots.md");

/// Returns the manual's blocks of code in one language.
fn blocks(language: &str) -> Vec<String> {
    let manual = MANUAL.replace("\r\n", "\n");
    let starts =
        manual.split(&format!("```{language}\n")).skip(1).map(str::to_owned).collect::<Vec<_>>();
    starts.iter().map(|start| start.split("```").next().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs python3"]
fn the_python_bot_gets_the_answers_that_the_manual_shows() {
    let workshop = Workshop::new();
    let bot = &blocks("python")[0];
    assert_eq!(bot.lines().count(), 10);
    workshop.write("bot.py", bot);

    // The first command plays on the screen. Each of the next two is followed by its output.
    let outputs = blocks("text");
    assert_eq!(outputs.len(), 2);
    for (line, output) in blocks("sh")[1..].iter().zip(outputs) {
        let words = shell_words::split(line).unwrap();
        let arguments: Vec<&str> = words[1..].iter().map(String::as_str).collect();
        assert_eq!(workshop.run("", &arguments).out, output, "{line}");
    }
}
