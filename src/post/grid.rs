//! A table of text, with headed columns.

use crate::words::Line;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub headings: Vec<Line>,
    /// The index of the column of names. The others hold figures, which are aligned at the right.
    pub names: usize,
    pub rows: Vec<Vec<Line>>,
}

impl Grid {
    pub fn plain(&self) -> String {
        let texts = |row: &Vec<Line>| row.iter().map(Line::plain).collect::<Vec<_>>();
        let rows: Vec<Vec<String>> =
            [&self.headings].into_iter().chain(&self.rows).map(texts).collect();
        let width = |column: usize| {
            rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max()
        };
        let widths: Vec<usize> = (0..self.headings.len()).filter_map(width).collect();
        let cell = |(column, (text, &width)): (usize, (&String, &usize))| {
            if column == self.names { format!("{text:width$}") } else { format!("{text:>width$}") }
        };
        let line = |row: &Vec<String>| {
            row.iter().zip(&widths).enumerate().map(cell).collect::<Vec<_>>().join("  ")
        };
        rows.iter().map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    pub fn html(&self) -> String {
        // The space keeps the cells apart in a client that drops the tags.
        let row = |cells: &[Line], tag: &str| {
            let cells: String =
                cells.iter().map(|cell| format!("<{tag}>{} </{tag}>", cell.html())).collect();
            format!("<tr>{cells}</tr>")
        };
        let body: String = self.rows.iter().map(|cells| row(cells, "td")).collect();
        format!("<table><thead>{}</thead><tbody>{body}</tbody></table>", row(&self.headings, "th"))
    }
}
