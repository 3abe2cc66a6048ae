package aoc.scales;

public class Scales {}
