mod drawing;
mod routing;
mod scenes;
