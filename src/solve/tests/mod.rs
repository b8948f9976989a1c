mod chains;
mod guards;
mod rating;
mod soundness;
