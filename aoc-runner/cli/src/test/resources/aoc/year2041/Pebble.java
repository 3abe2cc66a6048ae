package aoc.year2041;

record Pebble(Heap home) {}
