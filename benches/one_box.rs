//! The least that a ratatui program can do. The `terminal` benchmark times the game's launch
//! against it.

fn main() -> std::io::Result<()> {
    ratatui::run(|terminal| {
        terminal
            .draw(|frame| frame.render_widget(ratatui::widgets::Block::bordered(), frame.area()))?;
        crossterm::event::read().map(drop)
    })
}
