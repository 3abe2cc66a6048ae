package aoc.internal.cli.common;

/** A command that aoc itself has. picocli reads its arguments from its annotations. */
public interface BuiltInCommand {}
