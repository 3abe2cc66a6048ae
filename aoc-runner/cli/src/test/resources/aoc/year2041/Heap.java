package aoc.year2041;

record Heap(Pebble top) {}
