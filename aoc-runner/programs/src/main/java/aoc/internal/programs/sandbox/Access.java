package aoc.internal.programs.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * What a process in a sandbox may do, besides reading files.
 *
 * @param writable the folders in which it may write, as real paths
 * @param network whether it may open connections, even to this machine
 */
public record Access(List<Path> writable, boolean network) {}
