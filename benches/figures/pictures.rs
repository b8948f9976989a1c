//! Reading a screenshot and a 12-megapixel photograph, timed from outside with start-up included.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::program::{BINARY, Program};
use crate::sample::Sample;

const REPEATS: usize = 9;
const WIDTH: usize = 3000;
const HEIGHT: usize = 4000;

pub fn measure(program: &Program) -> Result<()> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pictures");
    let photo = program.home().join("photo.jpg");
    enlarge(&samples.join("photo.jpg"), &photo)?;
    for (name, file) in [("a phone's screenshot", samples.join("phone.png")), ("a 12-megapixel photograph", photo)] {
        let mut times = Sample::default();
        for _ in 0..REPEATS {
            times.time(|| program.output(&["show", &file.to_string_lossy()], ""))?;
        }
        let memory =
            peak_memory(program, &file)?.map_or("unknown".into(), |kibibytes| format!("{} MB", kibibytes / 1000));
        println!("{name}: {times}; quickest {:.0} ms; peak memory {memory}", times.percentile(0));
    }
    Ok(())
}

/// Saves the picture at a camera's size, with a camera's grain, which is what makes a JPEG slow to decode.
fn enlarge(small: &Path, large: &Path) -> Result<()> {
    let mut decoder = zune_jpeg::JpegDecoder::new(Cursor::new(fs::read(small)?));
    let samples = decoder.decode()?;
    let (width, height) = decoder.dimensions().context("the sample has no size")?;
    let mut random = Pcg64::seed_from_u64(1);
    let pixel = |index: usize| {
        let source = index / WIDTH * height / HEIGHT * width + index % WIDTH * width / WIDTH;
        let grain = random.random_range(-6..=6);
        samples.as_chunks::<3>().0[source].map(|sample| sample.saturating_add_signed(grain))
    };
    let pixels: Vec<u8> = (0..WIDTH * HEIGHT).flat_map(pixel).collect();
    let encoder = jpeg_encoder::Encoder::new_file(large, 92)?;
    Ok(encoder.encode(&pixels, WIDTH as u16, HEIGHT as u16, jpeg_encoder::ColorType::Rgb)?)
}

/// The last high-water mark that Linux reports while the program runs.
fn peak_memory(program: &Program, file: &Path) -> Result<Option<usize>> {
    let mut command = Command::new(BINARY);
    let mut child = command.arg("show").arg(file).env("NICELOOP_HOME", program.home()).stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok();
        let mark = |status: String| status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok();
        peak = peak.max(status.and_then(mark));
        std::thread::sleep(Duration::from_millis(1));
    }
    ensure!(child.wait()?.success(), "{} was not read", file.display());
    Ok(peak)
}
