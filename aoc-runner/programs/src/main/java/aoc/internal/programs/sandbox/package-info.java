/** The operating systems' own ways to keep a process from the network and from the user's files. */
@NullMarked
package aoc.internal.programs.sandbox;

import org.jspecify.annotations.NullMarked;
