mod chains;
mod guards;
mod rating;
mod short;
mod soundness;
