package aoc.year2041;

class Day03Plain {}
