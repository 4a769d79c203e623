//! Turns a RON town or an OpenStreetMap file into lanes, junctions, routes and meshes.
