//! Give Way's shipped content and the loader that lays mods over it.
