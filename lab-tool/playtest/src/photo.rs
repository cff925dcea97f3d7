//! The pixels of a window, and the shapes among them.

use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::process::{Command, Stdio};

pub const WHITE: [u8; 3] = [255; 3];
pub const PADDLE_GREY: [u8; 3] = [102; 3];

/// No stroke of text is this many pixels wide and high.
const SOLID: usize = 5;

#[derive(PartialEq)]
pub struct Photo {
    width: usize,
    /// Blue, green, red and one spare byte for each pixel, row by row.
    bytes: Vec<u8>,
}

/// A shape's centre and size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Photo {
    /// Cuts a window out of Xvfb's screen file, which is in the XWD format.
    pub(crate) fn crop(xwd: &[u8], place: [i32; 4]) -> Photo {
        let [left, top, width, height] = place.map(|figure| figure.max(0) as usize);
        let header = |field: usize| u32::from_be_bytes(xwd[4 * field..][..4].try_into().unwrap());
        let (first_pixel, stride) = ((header(0) + 12 * header(19)) as usize, header(12) as usize);
        let rows = xwd[first_pixel..].chunks(stride).skip(top).take(height);
        let rows: Vec<_> = rows.map(|row| &row[4 * left..][..4 * width]).collect();
        Photo {
            width,
            bytes: rows.concat(),
        }
    }

    fn height(&self) -> usize {
        self.bytes.len() / 4 / self.width
    }

    pub fn ball(&self) -> Option<Patch> {
        self.find(WHITE, 0..self.width)
    }

    pub fn paddle(&self) -> Option<Patch> {
        self.find(PADDLE_GREY, 0..self.width)
    }

    /// The topmost solid shape of this colour in these columns.
    pub fn find(&self, [red, green, blue]: [u8; 3], columns: Range<usize>) -> Option<Patch> {
        let has = |x: usize, y: usize| {
            let at = 4 * (y * self.width + x);
            x < self.width && self.bytes.get(at..at + 3) == Some(&[blue, green, red])
        };
        let solid = |x, y| (0..SOLID * SOLID).all(|n| has(x + n % SOLID, y + n / SOLID));
        let rows = (0..self.height()).step_by(3);
        let mut places = rows.flat_map(|y| columns.clone().step_by(3).map(move |x| (x, y)));
        let (x, y) = places.find(|&(x, y)| has(x, y) && solid(x, y))?;
        let run = |from: usize, inside: &dyn Fn(usize) -> bool| {
            let start = from - (0..from).rev().take_while(|&n| inside(n)).count();
            let length = (start..).take_while(|&n| inside(n)).count();
            (start + length / 2, length as i32)
        };
        let (x, _) = run(x, &|x| has(x, y));
        let (y, height) = run(y, &|y| has(x, y));
        let (x, width) = run(x, &|x| has(x, y));
        Some(Patch {
            x: x as i32,
            y: y as i32,
            width,
            height,
        })
    }

    /// How many pixels in this part are not black: a way to see text come, go and change.
    pub fn ink(&self, columns: Range<usize>, rows: Range<usize>) -> usize {
        let places = rows.flat_map(|y| columns.clone().map(move |x| 4 * (y * self.width + x)));
        let pixels = places.filter_map(|at| self.bytes.get(at..at + 3));
        pixels.filter(|&pixel| pixel != [0; 3]).count()
    }

    /// Saves the photo with ImageMagick, in the format of the file's ending.
    pub fn save(&self, file: &Path) {
        let size = format!("{}x{}", self.width, self.height());
        let mut convert = Command::new("convert")
            .args([
                "-size", &size, "-depth", "8", "bgra:-", "-alpha", "off", "-strip",
            ])
            .arg(file)
            .stdin(Stdio::piped())
            .spawn()
            .expect("ImageMagick is missing");
        convert
            .stdin
            .take()
            .unwrap()
            .write_all(&self.bytes)
            .unwrap();
        assert!(convert.wait().unwrap().success());
    }
}
