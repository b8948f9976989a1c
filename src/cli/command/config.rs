//! `niceloop config`

use anyhow::Result;
use serde_json::json;

use crate::cli::options::Options;
use crate::cli::output::{Status, json_line, print};
use crate::config::Paths;

const EXAMPLES: &str = "\
Examples:
  niceloop config
  niceloop config > my-settings.toml         A complete settings file to start from";

/// Print the paths and the settings in force
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Config {}

impl Config {
    pub fn run(self, options: &Options) -> Result<Status> {
        let paths = Paths::find()?;
        let settings = options.config()?.to_toml();
        let file = paths.config_file.to_string_lossy();
        let folder = paths.data_folder.to_string_lossy();
        print(if options.json {
            let settings: toml::Table = settings.parse()?;
            json_line(&json!({ "config_file": file, "data_folder": folder, "settings": settings }))?
        } else {
            let absence = if paths.config_file.exists() { "" } else { " (not there, so these are the defaults)" };
            format!("# Settings file: {file}{absence}\n# Saved data:    {folder}\n\n{settings}")
        })?;
        Ok(Status::Done)
    }
}
