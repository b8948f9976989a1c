//! Changes one setting in the file, and leaves every other byte of it, comments included, as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use toml::Value;
use toml::de::DeTable;

use super::choice::pick;
use super::read::read_text;

/// Sets one of the settings that stand before the first section. The file need not exist.
pub fn write_setting(file: &Path, name: &str, value: &Value) -> io::Result<()> {
    // The file may be a link into a folder of dotfiles.
    let file = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    let (text, permissions) = match File::open(&file) {
        Ok(old) => (read_text(old)?, Some(fs::metadata(&file)?.permissions())),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => (String::new(), None),
        Err(cause) => return Err(cause),
    };
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    let mut text = with_setting(text, name, value)?;
    if fs::read(&file).is_ok_and(|bytes| bytes.contains(&b'\r')) {
        text = text.replace('\n', "\r\n");
    }
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut new = tempfile::NamedTempFile::new_in(folder)?;
    new.write_all(text.as_bytes())?;
    permissions.map(|permissions| new.as_file().set_permissions(permissions)).transpose()?;
    new.as_file().sync_all()?;
    new.persist(&file).map(drop).map_err(|failure| failure.error)
}

fn with_setting(mut text: String, name: &str, value: &Value) -> io::Result<String> {
    let table = DeTable::parse(&text).map_err(|error| io::Error::other(error.message().to_owned()))?;
    let entries = || table.get_ref().iter();
    let old = entries().find(|(key, _)| pick(key.get_ref(), &[(name, ())], "").is_ok()).map(|(_, old)| old.span());
    let last = entries().filter(|(_, old)| old.get_ref().as_table().is_none()).map(|(_, old)| old.span().end).max();
    drop(table);
    match (old, last) {
        (Some(span), _) => text.replace_range(span, &value.to_string()),
        (None, Some(end)) => {
            let line_end = text[end..].find('\n').map_or(text.len(), |offset| end + offset);
            text.insert_str(line_end, &format!("\n{name} = {value}"));
        }
        (None, None) => text.insert_str(0, &format!("{name} = {value}\n")),
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_value_changes() {
        let cases = [
            ("", "clock = false\n"),
            ("# Mine\nClock = true # shown\n[keys]\n", "# Mine\nClock = false # shown\n[keys]\n"),
            ("mouse = true # on\n\n# Keys\n[keys]\n", "mouse = true # on\nclock = false\n\n# Keys\n[keys]\n"),
            ("[keys]\r\nhint = \"h\"\r\n", "clock = false\r\n[keys]\r\nhint = \"h\"\r\n"),
        ];
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("config.toml");
        for (before, after) in cases {
            fs::write(&file, before).unwrap();
            write_setting(&file, "clock", &false.into()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), after);
        }
    }

    #[test]
    fn a_file_that_cannot_be_read_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("config.toml");
        fs::write(&file, "clock = = true").unwrap();
        assert!(write_setting(&file, "clock", &false.into()).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), "clock = = true");
    }
}
