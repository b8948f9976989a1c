//! Where the settings and the saved data live.

use std::path::PathBuf;

use directories::ProjectDirs;

const CONFIG_FILE: &str = "config.toml";

/// The program's files. None of them need exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paths {
    pub config_file: PathBuf,
    pub data_folder: PathBuf,
}

/// The platform names no folder for this user.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("cannot find your home folder; set NICELOOP_HOME to a folder for settings and saved games")]
pub struct NoHome;

impl Paths {
    /// The folder that `NICELOOP_HOME` names, or else the platform's own folders.
    pub fn find() -> Result<Self, NoHome> {
        if let Some(home) = std::env::var_os("NICELOOP_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::in_folder(home));
        }
        let folders = ProjectDirs::from("", "", "niceloop").ok_or(NoHome)?;
        Ok(Self { config_file: folders.config_dir().join(CONFIG_FILE), data_folder: folders.data_dir().to_owned() })
    }

    /// Everything in one folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let data_folder = folder.into();
        Self { config_file: data_folder.join(CONFIG_FILE), data_folder }
    }
}
